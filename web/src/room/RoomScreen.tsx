import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useGame } from "../games/load.ts";
import { PackPhotos } from "../games/pack-photos.ts";
import { useMessages } from "../messages/index.ts";
import { LoadFailed, Loading } from "../shell/Status.tsx";
import { TabStateScope } from "../ui/use-tab-state.ts";
import type { Watching } from "../wire/connection.ts";
import { Door } from "./door/Door.tsx";
import { Podium, usePodium } from "./evening/Podium.tsx";
import { FirstTime } from "./FirstTime.tsx";
import { useGuardedDoor } from "./host/use-guarded-door.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { useSeatLoss } from "./lobby/leaving.ts";
import { usePlan } from "./lobby/use-plan.ts";
import { MatchScreen } from "./match/MatchScreen.tsx";
import { useResult } from "./result/use-result.ts";
import { Recap } from "./returning/Recap.tsx";
import { useRoomListing } from "./returning/use-room-listing.ts";
import { roomPath, type Session } from "./session.ts";
import { usePlayingHere } from "./tab/use-playing-here.ts";
import { WhichTab } from "./tab/WhichTab.tsx";
import { useAddressBar } from "./use-address-bar.ts";
import { useCues } from "./use-cues.ts";
import { usePackPhotos } from "./use-pack-photos.ts";

type Props = { session: Session; watching?: Watching; online: boolean };

/** A room that has answered: its door, its lobby or its game. */
export function RoomScreen({ session: room, watching, online }: Props): JSX.Element {
  const { language } = useMessages();
  const game = useGame(room.kind);
  const loaded = game.state === "ready" ? game.value : null;
  const pack = useMemo(
    () => loaded?.shown?.(room.pack, language) ?? room.pack,
    [loaded, room.pack, language],
  );
  const { session, playHere } = usePlayingHere(useMemo(() => ({ ...room, pack }), [room, pack]));
  const preparing = usePlan(session);
  const atDoor = session.role === "onlooker" && !watching && !session.person;
  const outside = atDoor || playHere !== null;
  const showing = useResult(session, loaded, outside);
  const { shown, catchUp } = showing;
  // A result that the room has left behind may be another game's.
  const other = useGame(shown.kind);
  const shownGame = shown.kind === room.kind ? game : other;
  const photoUrls = usePackPhotos(shown, shownGame.state === "ready" ? shownGame.value : null);
  const podium = usePodium(session);
  useAddressBar(session.code, roomPath(session));
  useCues(session, loaded, online && !outside && !catchUp);
  useSeatLoss(session);
  useRoomListing(session, loaded, watching);
  useGuardedDoor(session);

  if (preparing) return <Loading />;
  if (playHere) return <WhichTab session={session} onPlay={playHere} />;
  if (podium && !atDoor) return <Podium session={session} onClose={podium.close} />;
  if (atDoor && !catchUp) return <Door session={session} />;
  if (game.state === "failed" || shownGame.state === "failed") return <LoadFailed />;
  if (shownGame.state !== "ready") return <Loading />;
  return (
    <PackPhotos.Provider value={photoUrls}>
      {shown.match ? (
        <TabStateScope.Provider key={shown.games} value={`${shown.code} ${shown.games}`}>
          <MatchScreen
            {...showing}
            game={shownGame.value}
            liveGame={loaded}
            view={shown.match.view}
          />
        </TabStateScope.Provider>
      ) : (
        <Lobby key={session.kind} session={session} game={shownGame.value} />
      )}
      {loaded && <FirstTime key={session.kind} session={session} game={loaded} />}
      {loaded && session.unhurried && session.me && online && (
        <Recap session={session} game={loaded} />
      )}
    </PackPhotos.Provider>
  );
}
