import { rememberProfile } from "../shell/profile.ts";
import type { Player, Profile } from "../ui/player.ts";
import type { AnyCommand, Snapshot } from "../wire/connection.ts";
import type { Kind, PlayerId, Refusal, Seat, Seating } from "../wire/generated.ts";

/** Sends a command and shows its refusal, unless the code is in `quiet`. */
export type Send = (
  command: AnyCommand,
  quiet?: readonly Refusal["code"][],
) => Promise<Refusal | null>;

export type Member = Player & Profile & { id: PlayerId };

/** A room as this device sees it, and the way to act in it. */
export type Session = {
  code: string;
  kind: Kind;
  /** By seat. */
  players: readonly Member[];
  me: Member | null;
  seat: Seat | null;
  host: Member | null;
  controls: boolean;
  seating: Seating;
  options: unknown;
  pack: unknown;
  /** Counts the games that have been started here. */
  games: number;
  /** Null in the lobby. */
  game: { view: unknown } | null;
  send: Send;
  play: (move: unknown, quiet?: readonly Refusal["code"][]) => Promise<Refusal | null>;
};

export function toSession({ kind, pack, room, view }: Snapshot, send: Send): Session {
  const players = room.players.map((player) => ({ ...player, computer: player.computer !== null }));
  const games = room.game;
  return {
    code: room.code,
    kind,
    players,
    me: players.find(({ mine }) => mine) ?? null,
    seat: room.seat,
    host: players.find(({ host }) => host) ?? null,
    controls: room.controls,
    seating: room.seating,
    options: room.options,
    pack,
    games,
    game: view === null ? null : { view },
    send,
    play: (move: unknown, quiet?: readonly Refusal["code"][]): Promise<Refusal | null> =>
      send({ type: "play", game: games, move }, quiet),
  };
}

export function hasFreeSeat({ game, players, seating }: Session): boolean {
  return !game && players.length < seating.most;
}

export function takenAvatars({ players, me }: Session): string[] {
  return players.filter((player) => player !== me).map(({ avatar }) => avatar);
}

async function accepted({ send }: Session, command: AnyCommand): Promise<boolean> {
  return (await send(command)) === null;
}

export async function sit(session: Session, profile: Profile): Promise<boolean> {
  const seated = await accepted(session, { type: "sit", ...profile });
  if (seated) rememberProfile(profile);
  return seated;
}

export async function editProfile(
  session: Session,
  me: Member,
  profile: Profile,
): Promise<boolean> {
  const edited = await accepted(session, { type: "edit_player", player: me.id, ...profile });
  if (edited) rememberProfile(profile);
  return edited;
}

export function addComputer(session: Session): Promise<boolean> {
  return accepted(session, { type: "add_computer" });
}

export function remove(session: Session, player: Member): Promise<boolean> {
  return accepted(session, { type: "unseat", player: player.id });
}

export function setOptions(session: Session, options: unknown): Promise<boolean> {
  return accepted(session, { type: "set_options", options });
}

export function start(session: Session): Promise<boolean> {
  return accepted(session, { type: "start", game: session.games });
}

export function rematch(session: Session): Promise<boolean> {
  return start(session);
}

export function backToLobby(session: Session): Promise<boolean> {
  return accepted(session, { type: "stop", game: session.games });
}
