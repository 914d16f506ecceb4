import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Change } from "../games/game.ts";
import type { AnyGame } from "../games/load.ts";
import { type Messages, useMessages } from "../messages/index.ts";
import { AVATARS } from "../shell/profile.ts";
import { type Cue, perform } from "../sound/cue.ts";
import { stopSpeech } from "../sound/speech.ts";
import { type Player, playerName, seatName } from "../ui/players/player.ts";
import type { Seat } from "../wire/generated.ts";
import { everyone, type Session } from "./session.ts";

type Table = Pick<Session, "options" | "pack" | "role" | "seat"> & { players: readonly Player[] };

function ownSeat({ role, seat }: Table): Seat | null {
  return role === "player" ? seat : null;
}

function roomCues(before: Session, now: Session, messages: Messages): Cue[] {
  // A class's arrivals, spoken on every phone, would drown the teacher.
  const cues: Cue[] = (
    everyone(now).length > AVATARS.length && now.role === "player" ? [] : everyone(now)
  )
    .filter((player) => player !== now.person && !player.computer)
    .filter(({ id }) => !everyone(before).some((known) => known.id === id))
    .map((player) => ({ words: messages.app.lobby.joined(playerName(messages, player)) }));
  if (cues.length > 0) cues.push({ sounds: ["arrival"] });
  const knocked = now.knocks.some(({ id }) => !before.knocks.some((known) => known.id === id));
  const claimed = now.claims.some(
    ({ number }) => !before.claims.some((known) => known.number === number),
  );
  if (before.controls && now.controls && (knocked || claimed)) cues.push({ sounds: ["knock"] });
  return cues;
}

export function publicView({ match }: Session): object | null {
  return match && { ...(match.view as object), me: null };
}

/** From one `publicView` of the room's match to another. */
export function changeOf(
  now: Table,
  before: object | null,
  view: object,
  messages: Messages,
): Change<unknown, unknown, unknown> {
  return {
    before,
    view,
    options: now.options,
    pack: now.pack,
    role: now.role,
    seat: ownSeat(now),
    messages,
    nameOf: (seat) => seatName(messages, now, seat),
    isComputer: (seat) => now.players[seat]?.computer === true,
  };
}

function gameCues(before: Session, now: Session, game: AnyGame, messages: Messages): Cue[] {
  const [view, last] = [publicView(now), before.games === now.games ? publicView(before) : null];
  return view ? game.cues(changeOf(now, last, view, messages)) : [];
}

/**
 * Plays sounds and speech as the room changes. The state that a page finds on loading or
 * reconnecting makes no sound. `game` is null until its code has loaded.
 */
export function useCues(session: Session, game: AnyGame | null, live: boolean): void {
  const messages = useMessages();
  const last = useRef<Session | null>(null);
  useLayoutEffect(() => {
    const before = last.current;
    if (!live) last.current = null;
    else if (game || !before) last.current = session;
    if (!before || !live || !game) return;
    perform([...roomCues(before, session, messages), ...gameCues(before, session, game, messages)]);
  }, [session, live]);
  useEffect(() => stopSpeech, []);
}

/**
 * Plays the winner's sound as their screen opens, unless the game was over before this page came to
 * it.
 */
export function useWinnerCue(
  session: Session,
  over: boolean,
  winner: Seat | null,
  headline: string | undefined,
  shown: boolean,
): void {
  const messages = useMessages();
  const sawPlay = useRef(false);
  sawPlay.current ||= !over;
  useEffect(() => {
    if (!shown || !over || !sawPlay.current) return;
    const { you, other } = messages.app.winner;
    const words =
      winner === null
        ? headline
        : winner === ownSeat(session)
          ? you
          : other(seatName(messages, session, winner));
    perform([{ sounds: ["game"], words, interrupts: true }]);
  }, [shown, over, winner]);
}
