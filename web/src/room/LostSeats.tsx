import type { JSX } from "preact";
import { useMessages } from "../messages/index.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { PlayerName } from "../ui/PlayerName.tsx";
import type { Member } from "./session.ts";
import "./lost-seats.css";

type Props = { players: readonly Member[]; onClaim: (player: Member) => void };

/** The people who are away, one of whom may be at the door with another device. */
export function LostSeats({ players, onClaim }: Props): JSX.Element | null {
  const { claim } = useMessages().host;
  if (players.length === 0) return null;
  return (
    <ul class="panel lost-seats" aria-label={claim.lost}>
      {players.map((player) => (
        <li key={player.id}>
          <Avatar player={{ avatar: player.avatar }} />
          <span id={`lost-${player.id}`}>
            <PlayerName player={player} />
          </span>
          <Button
            size="small"
            tone="sun"
            aria-describedby={`lost-${player.id}`}
            onClick={(): void => onClaim(player)}
          >
            {claim.thatsMe}
          </Button>
        </li>
      ))}
    </ul>
  );
}
