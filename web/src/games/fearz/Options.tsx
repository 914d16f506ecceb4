import eyes from "emoji:eyes";
import chick from "emoji:hatching-chick";
import lock from "emoji:locked";
import type { JSX } from "preact";
import { reactionPicture } from "../../art/reactions.ts";
import { useMessages } from "../../messages/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import type { FearzOptions } from "../../wire/generated.ts";
import type { OptionsProps } from "../game.ts";

const SWITCHES = [
  ["scream", reactionPicture("scream")],
  ["easy", chick],
  ["look_again", eyes],
  ["no_peeking", lock],
] as const;

const TIMERS = [5, 10, 20];

export function Options({ options, disabled, onChange }: OptionsProps<FearzOptions>): JSX.Element {
  const words = useMessages().fearz.options;
  const timers = TIMERS.map((value) => ({
    value,
    label: words.seconds(value),
    content: words.secondsShort(value),
  }));
  return (
    <>
      {SWITCHES.map(([option, picture]) => (
        <Toggle
          key={option}
          {...words[option]}
          picture={picture}
          checked={options[option]}
          disabled={disabled}
          onChange={(on: boolean): void => onChange({ ...options, [option]: on })}
        />
      ))}
      <Choice<number | null>
        label={words.timer}
        options={[{ value: null, label: words.timerOff }, ...timers]}
        value={options.timer}
        disabled={disabled}
        onChange={(timer: number | null): void => onChange({ ...options, timer })}
      />
    </>
  );
}
