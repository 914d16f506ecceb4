import { rememberProfile } from "../shell/profile.ts";
import type { Player, Profile } from "../ui/player.ts";
import type { Command, Kind, Refusal, RoomView, Seat, Seating } from "../wire/generated.ts";

/** Sends a command and shows its refusal, unless the code is in `quiet`. */
export type Send = (
  command: Command,
  quiet?: readonly Refusal["code"][],
) => Promise<Refusal | null>;

export type Member = Player & { id: number };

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

export function toSession(code: string, room: RoomView, send: Send): Session {
  const { players, seat, games } = room;
  return {
    code,
    kind: room.game,
    players,
    me: seat === null ? null : (players[seat] ?? null),
    seat,
    host: room.host === null ? null : (players[room.host] ?? null),
    controls: room.controls,
    seating: room.seating,
    options: room.options,
    pack: room.pack,
    games,
    game: room.view === null ? null : { view: room.view },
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

async function accepted({ send }: Session, command: Command): Promise<boolean> {
  return (await send(command)) === null;
}

/** Takes a seat, or changes how one looks in it. */
export async function sit(session: Session, profile: Profile): Promise<boolean> {
  const seated = await accepted(session, { type: "sit", ...profile });
  if (seated) rememberProfile(profile);
  return seated;
}

export function addComputer(session: Session): Promise<boolean> {
  return accepted(session, { type: "add_computer" });
}

export function remove(session: Session, player: Member): Promise<boolean> {
  return accepted(session, { type: "remove", player: player.id });
}

export function setOptions(session: Session, options: unknown): Promise<boolean> {
  return accepted(session, { type: "options", options });
}

export function start(session: Session): Promise<boolean> {
  return accepted(session, { type: "start", game: session.games });
}

export function rematch(session: Session): Promise<boolean> {
  return start(session);
}

export function backToLobby(session: Session): Promise<boolean> {
  return accepted(session, { type: "lobby", game: session.games });
}
