import crown from "emoji:crown";
import robot from "emoji:robot";
import pencil from "glyph:pencil-simple-bold";
import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { IconButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon } from "../ui/Icon.tsx";
import { PlayerName } from "../ui/PlayerName.tsx";
import { type Profile, playerName } from "../ui/player.ts";
import { ProfileSheet } from "./ProfileSheet.tsx";
import {
  addComputer,
  editProfile,
  hasFreeSeat,
  type Member,
  remove,
  type Session,
  takenAvatars,
} from "./session.ts";
import "./seats.css";

export function Seats({ session }: { session: Session }): JSX.Element {
  const messages = useMessages();
  const { app } = messages;
  const { players, me, controls } = session;
  const [editing, setEditing] = useState(false);
  const [leaving, setLeaving] = useState<Member | null>(null);

  function askToRemove(player: Member, event: MouseEvent): void {
    // The next player slides under the second half of a double tap.
    if (event.detail > 1) return;
    if (player.computer) remove(session, player);
    else setLeaving(player);
  }

  return (
    <div class="seats">
      <ul aria-label={app.lobby.players}>
        {players.map((player) => (
          <li key={player.id}>
            {player === me ? (
              <button
                type="button"
                class="seat pressable tone-sun"
                aria-label={app.profile.edit}
                aria-describedby="own-name"
                onClick={(): void => setEditing(true)}
              >
                <Avatar player={player} />
                <span id="own-name" class="seat-name">
                  <PlayerName player={player} />
                </span>
                <span class="seat-pencil">
                  <Icon glyph={pencil} />
                </span>
              </button>
            ) : (
              <div class="seat panel">
                <Avatar player={player} />
                <span class="seat-name">
                  <PlayerName player={player} />
                </span>
              </div>
            )}
            {player === session.host && (
              <img class="seat-host inked" src={crown} alt={app.lobby.host} />
            )}
            {controls && player !== me && (
              <IconButton
                flat
                class="seat-remove"
                glyph={cross}
                label={app.lobby.remove(playerName(messages, player))}
                onClick={(event: MouseEvent): void => askToRemove(player, event)}
              />
            )}
          </li>
        ))}
      </ul>
      {controls && hasFreeSeat(session) && session.seating.computers && (
        <button
          type="button"
          class="seat seat-add pressable tone-plain"
          onClick={(): unknown => addComputer(session)}
        >
          <img class="inked" src={robot} alt="" />
          {app.lobby.addComputer}
        </button>
      )}
      {editing && me && (
        <ProfileSheet
          initial={me}
          taken={takenAvatars(session)}
          save={(profile: Profile): Promise<boolean> => editProfile(session, me, profile)}
          onClose={(): void => setEditing(false)}
        />
      )}
      {leaving && (
        <Confirm
          title={app.lobby.confirmRemove(playerName(messages, leaving))}
          text={app.lobby.removeText}
          yes={app.lobby.removeYes}
          no={app.cancel}
          onYes={(): unknown => remove(session, leaving)}
          onClose={(): void => setLeaving(null)}
        />
      )}
    </div>
  );
}
