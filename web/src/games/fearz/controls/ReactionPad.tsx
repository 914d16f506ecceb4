import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import type { Choice, Reaction } from "../../../wire/generated.ts";
import { ChoicePicture } from "../cast/pictures.tsx";
import { walkWithArrows } from "./arrows.ts";
import "./pads.css";

const COLUMNS = 5;

type Props = {
  reactions: readonly Reaction[];
  chosen: Choice | null;
  open: boolean;
  onChoose: (choice: Choice) => void;
};

/**
 * Its buttons are inactive between cards, but are never removed or `disabled`, so that they keep
 * the focus.
 */
export function ReactionPad({ reactions, chosen, open, onChoose }: Props): JSX.Element {
  const { fearz } = useMessages();
  const key = (choice: Choice): JSX.Element => (
    <button
      key={choice}
      type="button"
      class={classes(
        "pressable pad-key",
        choice === "pass" && "pad-pass tone-sky",
        choice === chosen && "pad-chosen",
      )}
      aria-disabled={!open}
      aria-pressed={choice === chosen}
      onKeyDown={(event: KeyboardEvent): void => walkWithArrows(event, COLUMNS)}
      onClick={(): void => {
        if (open) onChoose(choice);
      }}
    >
      <ChoicePicture choice={choice} />
      <span>{choice === "pass" ? fearz.react.pass : fearz.reactions[choice]}</span>
    </button>
  );
  return (
    <fieldset
      class={classes("pad", reactions.length === 1 && "pad-single")}
      aria-label={fearz.react.title}
    >
      {reactions.map(key)}
      {key("pass")}
    </fieldset>
  );
}
