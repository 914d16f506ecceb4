import hourglass from "emoji:hourglass-not-done";
import type { JSX } from "preact";
import type { PoseName } from "../../../../art/animals/poses.ts";
import { useMessages } from "../../../../messages/index.ts";
import { classes } from "../../../../ui/classes.ts";
import { Pointer } from "../../../../ui/Pointer.tsx";
import { Figure } from "../../../../ui/players/Figure.tsx";
import { PlayerName } from "../../../../ui/players/PlayerName.tsx";
import type { Seat } from "../../../../wire/generated.ts";
import { ScoringCard } from "../../cards/ScoringCard.tsx";
import { useNames } from "../../names.ts";
import type { FearzProps } from "../../props.ts";
import type { Spot } from "./ring.ts";
import "./places.css";

type Props = Pick<FearzProps, "view" | "players"> & {
  spots: readonly Spot[];
  /** Who is guessing. */
  active: Seat | null;
  /** Whether a tap on a place is what the game is waiting for. */
  inviting: boolean;
  /** Whether to point at the places that a newcomer could tap next. */
  teaching: boolean;
  inert: boolean;
  onTap: (seat: Seat) => void;
};

/** The players round the edge, each place facing its owner. */
export function Places(props: Props): JSX.Element {
  const { view, players, spots, active, inviting, teaching, inert, onTap } = props;
  const { fearz } = useMessages();
  const nameOf = useNames(players);
  function poseAt(seat: Seat): PoseName {
    if (active !== null) return seat === active ? "think" : "worry";
    return view.stage === "starting" ? "worry" : "idle";
  }
  return (
    <ul class="tablet-places" aria-label={fearz.seats.title} inert={inert}>
      {spots.map(({ x, y, length, turn }, seat) => {
        const player = players[seat];
        const waiting = view.waiting === seat;
        const style = { left: `${x}px`, top: `${y}px`, width: `${length}px`, "--turn": turn };
        return (
          <li key={seat} style={style}>
            <button
              type="button"
              class={classes(
                "pressable tablet-place",
                waiting && "tablet-waiting",
                active === seat ? "tone-sun" : inviting && "tablet-inviting",
              )}
              aria-pressed={active === seat}
              onClick={(): void => onTap(seat)}
            >
              {player && <Figure player={player} pose={poseAt(seat)} />}
              {player && <PlayerName player={player} />}
              <ScoringCard points={view.players[seat]?.points ?? 0} />
              {waiting && (
                <img
                  class="tablet-hourglass inked"
                  src={hourglass}
                  alt={fearz.seats.waiting(nameOf(seat))}
                />
              )}
            </button>
            {teaching && active !== seat && (inviting || !waiting) && <Pointer />}
          </li>
        );
      })}
    </ul>
  );
}
