import type { JSX } from "preact";
import type { Monster } from "../../../wire/generated.ts";
import { MonsterPicture } from "../cast/pictures.tsx";
import "./night.css";

/**
 * The haunted garden, behind a parent with the class `haunted`. Eyes open in it at each new `beat`.
 * While a card is up no monster shows here, or it would be taken for one of the card's.
 */
export function Night({ beat }: { beat: number }): JSX.Element {
  return (
    <span class="night" aria-hidden="true">
      {[0, 1, 2].map((pair) => (
        <i key={`${beat} ${pair}`} />
      ))}
    </span>
  );
}

/** Monsters that peep from behind the face-down pile. They are the game's first three, whoever has them. */
export function Lurkers({ monsters }: { monsters: readonly Monster[] }): JSX.Element {
  return (
    <span class="lurkers">
      {monsters.slice(0, 3).map((monster, at) => (
        <span key={monster} style={{ "--at": at }}>
          <MonsterPicture monster={monster} blinks />
        </span>
      ))}
    </span>
  );
}
