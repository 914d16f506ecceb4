import crown from "emoji:crown";
import pencil from "glyph:pencil-simple-bold";
import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PoseName } from "../../art/animals/poses.ts";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import { IconButton } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar, Badges } from "../../ui/players/Avatar.tsx";
import { Figure } from "../../ui/players/Figure.tsx";
import { PlayerName } from "../../ui/players/PlayerName.tsx";
import { playerName } from "../../ui/players/player.ts";
import { ConfirmRemove } from "../host/ConfirmRemove.tsx";
import { remove } from "../host/powers.ts";
import { ProfileSheet } from "../profile/ProfileSheet.tsx";
import { hasDevice, hasFreeSeat, type RoomPlayer, type Session } from "../session.ts";
import { AddComputer } from "./AddComputer.tsx";
import "./seats.css";

const CROWD = 12;
const GREETINGS: PoseName[] = ["wave", "cheer", "clap", "laugh", "wink", "tongue"];

export function Seats({ session }: { session: Session }): JSX.Element {
  const messages = useMessages();
  const { app } = messages;
  const { players, me, may_manage } = session;
  const [editing, setEditing] = useState<RoomPlayer | null>(null);
  const shared = session.role === "table";
  const [leaving, setLeaving] = useState<RoomPlayer | null>(null);

  function askToRemove(player: RoomPlayer): void {
    if (hasDevice(session, player)) setLeaving(player);
    else remove(session, player);
  }

  /** The newest player waves, and each arrival gives the others something new to do. */
  function animal(player: RoomPlayer): JSX.Element {
    if (players.length > CROWD) return <Avatar player={player} />;
    const greeting = GREETINGS[(players.length - 1 - players.indexOf(player)) % GREETINGS.length];
    return (
      <span class="seat-animal">
        <Figure player={player} pose={player.away ? "sleep" : (greeting ?? "idle")} />
        <Badges player={player} />
      </span>
    );
  }

  return (
    <div class={classes("seats", players.length > CROWD && "seats-crowded")}>
      <ul aria-label={app.lobby.players}>
        {players.map((player) => (
          <li key={player.id}>
            {player === me || shared ? (
              <button
                type="button"
                class="seat pressable tone-sun"
                aria-label={shared ? app.profile.editOther : app.profile.edit}
                aria-describedby={`name-${player.id}`}
                onClick={(): void => setEditing(player)}
              >
                {animal(player)}
                <span id={`name-${player.id}`} class="seat-name">
                  <PlayerName player={player} />
                </span>
                {!shared && (
                  <span class="seat-pencil">
                    <Icon glyph={pencil} />
                  </span>
                )}
              </button>
            ) : (
              <div class="seat panel">
                {animal(player)}
                <span class="seat-name">
                  <PlayerName player={player} />
                </span>
                {player.level && (
                  <small class="seat-level" aria-hidden="true">
                    {app.levels.names[player.level]}
                  </small>
                )}
              </div>
            )}
            {player === session.host && !shared && (
              <img class="seat-host inked" src={crown} alt={app.lobby.host} />
            )}
            {may_manage && player !== me && (shared || player.id !== session.host_player) && (
              <IconButton
                flat
                harmful
                class="seat-remove"
                glyph={cross}
                label={app.lobby.remove(playerName(messages, player))}
                onClick={(): void => askToRemove(player)}
              />
            )}
          </li>
        ))}
      </ul>
      {may_manage && hasFreeSeat(session) && session.seating.computers && (
        <AddComputer session={session} />
      )}
      {editing && (
        <ProfileSheet session={session} player={editing} onClose={(): void => setEditing(null)} />
      )}
      {leaving && (
        <ConfirmRemove session={session} player={leaving} onClose={(): void => setLeaving(null)} />
      )}
    </div>
  );
}
