import type { ComponentChildren, JSX } from "preact";
import { Avatar } from "../../ui/players/Avatar.tsx";
import { PlayerName } from "../../ui/players/PlayerName.tsx";
import type { Pupil } from "../../wire/generated.ts";
import { asPlayer } from "../session.ts";

type Props = {
  pupils: readonly Pupil[];
  /** Goes under a pupil's name. */
  note?: (pupil: Pupil) => ComponentChildren;
  onPick: (pupil: Pupil) => void;
};

export function PupilButtons({ pupils, note, onPick }: Props): JSX.Element {
  return (
    <ul class="teacher-grid teacher-pupils">
      {pupils.map((pupil) => (
        <li key={pupil.id}>
          <button
            type="button"
            class="pressable tone-plain teacher-pupil"
            onClick={(): void => onPick(pupil)}
          >
            <Avatar player={asPlayer(pupil)} />
            <span>
              <PlayerName player={pupil} /> <small class="hint">{note?.(pupil)}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
