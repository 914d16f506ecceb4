import onward from "glyph:fast-forward-fill";
import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { IconButton } from "../../../ui/controls/Button.tsx";
import type { FearzProps } from "../props.ts";

type Props = Pick<FearzProps, "view" | "players" | "play">;

/** Lets the only person at a table go on to the next card without waiting. */
export function Hurry({ view, players, play }: Props): JSX.Element | null {
  const { fearz } = useMessages();
  const { me, stage, round, turned } = view;
  const alone = players.every(({ computer }, seat) => computer !== (seat === me?.seat));
  if (!me || !alone || stage !== "showing") return null;
  return (
    <IconButton
      class="fearz-hurry"
      tone="mint"
      glyph={onward}
      label={fearz.together.next}
      onClick={(): unknown => play({ type: "hurry", round, turned }, ["stale"])}
    />
  );
}
