import pause from "glyph:pause-fill";
import resume from "glyph:play-fill";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backPicture } from "../../../art/backs.ts";
import { useMessages } from "../../../messages/index.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import type { FearzProps } from "../props.ts";
import "./acting.css";

/** A tap this soon after a card has turned was meant for the card before. */
const LATE_TAP_MILLISECONDS = 600;

type Props = Pick<FearzProps, "view" | "options" | "play">;

/** Turns the next Fear card, and holds the pace. Its buttons rest without losing the focus. */
export function CardTurner({ view, options, play }: Props): JSX.Element {
  const words = useMessages().fearz.together;
  const { round, turned, paused } = view;
  const [settled, setSettled] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(turned), LATE_TAP_MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, [turned]);
  const begun = view.stage !== "looking";
  const open = view.stage === "acting" && settled === turned;

  if (view.stage === "between")
    return (
      <div class="fearz-turner">
        <Button
          size="large"
          tone="mint"
          onClick={(): unknown => play({ type: "deal", round }, ["stale"])}
        >
          {words.dealt}
        </Button>
      </div>
    );
  return (
    <div class="fearz-turner">
      <Button
        size="large"
        tone="sun"
        picture={backPicture("fear")}
        aria-disabled={!open}
        onClick={(event: MouseEvent): void => {
          // The second half of a double tap on the guess picker lands here.
          if (open && event.detail < 2) play({ type: "flip", round, turned }, ["stale"]);
        }}
      >
        {words.next}
      </Button>
      {(options.pace !== null || paused) && (
        <IconButton
          tone={paused ? "mint" : "sky"}
          glyph={paused ? resume : pause}
          label={paused ? words.resume : words.pause}
          aria-disabled={!begun}
          onClick={(): void => {
            if (begun) play({ type: "pause", round, paused: !paused }, ["stale"]);
          }}
        />
      )}
    </div>
  );
}
