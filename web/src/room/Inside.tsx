import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Album } from "../games/album.ts";
import { useGame } from "../games/load.ts";
import { useMessages } from "../messages/index.ts";
import type { Watching } from "../shell/route.ts";
import { LoadFailed, Loading } from "../shell/Status.tsx";
import { useCues } from "../sound/use-cues.ts";
import { toast } from "../ui/toast.tsx";
import { Door } from "./Door.tsx";
import { Lobby } from "./Lobby.tsx";
import type { Session } from "./session.ts";
import { Table } from "./Table.tsx";
import { useAddress } from "./use-address.ts";
import { useAlbum } from "./use-album.ts";
import { usePlan } from "./use-plan.ts";

type Props = { session: Session; watching?: Watching; online: boolean };

/** A room that has answered: its door, its lobby or its game. */
export function Inside({ session, watching, online }: Props): JSX.Element {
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
