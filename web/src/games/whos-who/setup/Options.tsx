import target from "emoji:bullseye";
import crown from "emoji:crown";
import megaphone from "emoji:megaphone";
import snail from "emoji:snail";
import speech from "emoji:speech-balloon";
import type { JSX } from "preact";
import { avatarPicture } from "../../../art/avatars.ts";
import { useMessages } from "../../../messages/index.ts";
import { Choice } from "../../../ui/controls/Choice.tsx";
import { Toggle } from "../../../ui/controls/Toggle.tsx";
import { playerName } from "../../../ui/players/player.ts";
import type { Deck, WhosWhoOptions } from "../../../wire/generated.ts";
import { DeckOptions } from "../../characters/setup/DeckOptions.tsx";
import type { OptionsProps } from "../../game.ts";
import "../../characters/setup/options.css";

/** Someone who is invited for later starts, so that they have a turn to play when they come. */
const GUEST = 1;

const TARGETS = Array.from({ length: 9 }, (_, at) => ({ value: at + 1, label: String(at + 1) }));

export function Options({
  options,
  pack,
  players,
  disabled,
  onChange,
  onDeck,
  online,
}: OptionsProps<WhosWhoOptions, Deck>): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho.options;
  const starters = [0, 1].map((seat) => {
    const player = players[seat];
    return player
      ? { value: seat, label: playerName(messages, player), picture: avatarPicture(player.avatar) }
      : { value: seat, label: words.seat(seat + 1) };
  });
  return (
    <>
      <DeckOptions
        deck={pack}
        faces={options.faces}
        onDeck={onDeck}
        disabled={disabled}
        onChange={(faces: number | null): unknown => onChange({ ...options, faces })}
      />
      <Choice
        class="who-targets"
        label={words.target}
        options={TARGETS}
        value={options.target}
        disabled={disabled}
        onChange={(target: number): unknown => onChange({ ...options, target })}
      />
      <Choice
        label={words.first}
        options={starters}
        value={options.first}
        disabled={disabled}
        onChange={(first: number): unknown => onChange({ ...options, first })}
      />
      <Toggle
        label={words.earlyCall}
        hint={words.earlyCallHint}
        picture={megaphone}
        checked={options.early_call}
        disabled={disabled}
        onChange={(on: boolean): unknown => onChange({ ...options, early_call: on })}
      />
      <Toggle
        label={words.identifications}
        hint={words.identificationsHint}
        picture={target}
        checked={options.identifications_only}
        disabled={disabled}
        onChange={(on: boolean): unknown => onChange({ ...options, identifications_only: on })}
      />
      <Toggle
        {...words.partnerAnswers}
        picture={speech}
        checked={options.partner_answers === true}
        disabled={disabled}
        onChange={(on: boolean): unknown =>
          onChange({ ...options, partner_answers: on || undefined })
        }
      />
      <Toggle
        {...messages.evening.winnerStays}
        picture={crown}
        checked={options.winner_stays === true}
        disabled={disabled}
        onChange={(on: boolean): unknown => onChange({ ...options, winner_stays: on || undefined })}
      />
      {online && options.mode === "distance" && (
        <Toggle
          label={messages.evening.takeYourTime.label}
          hint={messages.evening.takeYourTime.hint}
          picture={snail}
          checked={options.take_your_time === true}
          disabled={disabled}
          onChange={(on: boolean): unknown =>
            onChange({
              ...options,
              take_your_time: on || undefined,
              first: on && players.length < 2 ? GUEST : options.first,
            })
          }
        />
      )}
    </>
  );
}
