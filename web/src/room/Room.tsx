import wifi from "glyph:wifi-high-bold";
import type { JSX } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import { Album } from "../games/album.ts";
import { useGame } from "../games/load.ts";
import { useMessages } from "../messages/index.ts";
import { wordRefusal } from "../messages/refusal.ts";
import type { Watching } from "../shell/route.ts";
import { LoadFailed, Loading } from "../shell/Status.tsx";
import { useCues } from "../sound/use-cues.ts";
import { Icon } from "../ui/Icon.tsx";
import { toast } from "../ui/toast.tsx";
import type { PlayerId, Refusal, Seat } from "../wire/generated.ts";
import { Door } from "./Door.tsx";
import { ClaimQuestion } from "./host/ClaimQuestion.tsx";
import { KnockQuestion } from "./host/Knocks.tsx";
import { Lobby } from "./Lobby.tsx";
import { type Send, type Session, toSession } from "./session.ts";
import { Table } from "./Table.tsx";
import { Troubled } from "./Troubled.tsx";
import { useAddress } from "./use-address.ts";
import { useAlbum } from "./use-album.ts";
import { useConnection } from "./use-connection.ts";
import { usePlan } from "./use-plan.ts";
import { Waiting } from "./Waiting.tsx";

/** What the second half of a double tap gets. The screen already shows where things stand. */
const HARMLESS: readonly Refusal["code"][] = [
  "stale",
  "already_seated",
  "already_ready",
  "already_reacted",
  "round_under_way",
];

type InsideProps = { session: Session; watching?: Watching; online: boolean };

function Inside({ session, watching, online }: InsideProps): JSX.Element {
  const { app } = useMessages();
  const game = useGame(session.kind);
  const preparing = usePlan(session);
  const album = useAlbum(session, game.state === "ready" ? game.value : null);
  useAddress(session);
  const atDoor = session.role === "onlooker" && !watching;
  useCues(session, game.state === "ready" ? game.value : null, online && !atDoor);

  const seated = session.me !== null;
  const wasSeated = useRef(seated);
  useEffect(() => {
    if (wasSeated.current && !seated) toast(app.lobby.removed);
    wasSeated.current = seated;
  }, [seated, app]);

  if (preparing) return <Loading />;
  if (atDoor) return <Door session={session} />;
  if (game.state !== "ready") return game.state === "failed" ? <LoadFailed /> : <Loading />;
  return (
    <Album.Provider value={album}>
      {session.game ? (
        <Table key={session.games} session={session} game={game.value} view={session.game.view} />
      ) : (
        <Lobby session={session} game={game.value} />
      )}
    </Album.Provider>
  );
}

function Reconnecting({ online }: { online: boolean }): JSX.Element {
  const { app } = useMessages();
  return (
    <div class="reconnecting" role="status">
      {!online && (
        <p>
          <Icon glyph={wifi} />
          {app.reconnecting}
        </p>
      )}
    </div>
  );
}

export function Room({ code, watching }: { code: string; watching?: Watching }): JSX.Element {
  const { refusals } = useMessages();
  const [{ snapshot, online, trouble, waiting }, connection] = useConnection(
    code,
    watching !== undefined,
  );
  const send = useCallback<Send>(
    async (command, quiet = []) => {
      const refusal = await connection.send(command);
      if (refusal && ![...HARMLESS, ...quiet].includes(refusal.code))
        toast(wordRefusal(refusals, refusal));
      return refusal;
    },
    [connection, refusals],
  );
  const consult = useCallback((): Promise<unknown> => connection.consult(), [connection]);
  const read = useCallback((words: string) => connection.read(words), [connection]);
  const look = useCallback((seat: Seat | null): void => connection.look(seat), [connection]);
  const claim = useCallback(
    (player: PlayerId | null): void => connection.claim(player),
    [connection],
  );
  const knock = useCallback((name: string): void => connection.knock(name), [connection]);

  // A game stays on screen while its server is out of reach.
  if (trouble && (trouble !== "unreachable" || !snapshot))
    return <Troubled trouble={trouble} onRetry={(): void => connection.retry()} />;
  if (waiting !== null)
    return (
      <>
        <Waiting number={waiting} knock={knock} />
        <Reconnecting online={online} />
      </>
    );
  if (!snapshot) return <Loading />;
  const latest = toSession(snapshot, watching, { send, consult, read, look, claim });
  // After a restart an old claim's number may be another device's, so none is shown while offline.
  const session = online ? latest : { ...latest, claims: [], knocks: [] };
  return (
    <>
      <Inside session={session} watching={watching} online={online} />
      {session.controls && <ClaimQuestion session={session} />}
      {session.controls && <KnockQuestion session={session} />}
      <Reconnecting online={online} />
    </>
  );
}
