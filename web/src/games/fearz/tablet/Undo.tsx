import back from "glyph:arrow-u-up-left-bold";
import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import type { FearzProps } from "../props.ts";
import { SendButton } from "../SendButton.tsx";

type Props = Pick<FearzProps, "view" | "play"> & { size?: "small"; label?: string };

/** Takes the last guess back, while the rules allow it. */
export function Undo({ view, play, size, label }: Props): JSX.Element | null {
  const words = useMessages().fearzTablet.table;
  if (!view.can_undo) return null;
  const undo = (): unknown =>
    play({ type: "undo", guessed: view.guessed }, ["stale", "nothing_to_undo"]);
  return (
    <SendButton size={size} glyph={back} onSend={undo}>
      {label ?? words.undo}
    </SendButton>
  );
}
