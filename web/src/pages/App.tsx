import type { JSX } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { isClassCode } from "../device/tokens.ts";
import { withClassWords } from "../messages/class-words.ts";
import { withEditorWords } from "../messages/editor-words.ts";
import { useMessages } from "../messages/index.ts";
import { withDeckWords, withRoomWords } from "../messages/room-words.ts";
import { type Route, useRoute } from "../shell/route.ts";
import { LoadFailed, Loading, ReloadButton, Status } from "../shell/Status.tsx";
import { LiveRegion } from "../ui/notices/announcer.tsx";
import { Toast } from "../ui/notices/toast.tsx";
import { useLoad } from "../ui/use-load.ts";
import { GamePage } from "./GamePage.tsx";
import { Home } from "./Home.tsx";
import { JoinPage } from "./JoinPage.tsx";
import { RoomListSlot } from "./room-list/RoomListSlot.tsx";

type LazyProps<Module> = {
  load: () => Promise<Module>;
  children: (module: Module) => JSX.Element;
};

/** A page that is loaded on demand, to keep the first page light. Each route mounts its own. */
export function Lazy<Module>({ load, children }: LazyProps<Module>): JSX.Element {
  const page = useLoad("page", load);
  if (page.state === "ready") return children(page.value);
  return page.state === "failed" ? <LoadFailed /> : <Loading />;
}

/** A code is tried as a room's, unless this device knows it for a class's. */
function CodePage({ route }: { route: Extract<Route, { page: "room" }> }): JSX.Element {
  const [isClass, setIsClass] = useState(() => isClassCode(route.code));
  const { code, watching, hostKey } = route;
  return isClass ? (
    <Lazy key="class" load={() => withClassWords(withDeckWords(import("../class/Class.tsx")))}>
      {({ Class }) => <Class code={code} screen={watching !== undefined} hostKey={hostKey} />}
    </Lazy>
  ) : (
    <Lazy key="room" load={() => withRoomWords(import("../room/Room.tsx"))}>
      {({ Room }) => (
        <Room
          code={code}
          watching={watching}
          hostKey={hostKey}
          onClass={(): void => setIsClass(true)}
        />
      )}
    </Lazy>
  );
}

/** The page for a route, where it is not the usual one. */
type OwnPage = (route: Route) => JSX.Element | null;

function Routed({ route, ownPage }: { route: Route; ownPage?: OwnPage }): JSX.Element {
  const { app } = useMessages();
  // Reported as well as caught, so that the console and the browser tests see it.
  const [error] = useErrorBoundary((error: unknown) => reportError(error));
  if (error)
    return (
      <Status words={app.trouble.crashed} mood="broken">
        <ReloadButton />
      </Status>
    );
  const own = ownPage?.(route);
  if (own) return own;

  switch (route.page) {
    case "home":
      return <Home aboveGames={<RoomListSlot />} />;
    case "join":
      return <JoinPage />;
    case "about":
      return <Lazy load={() => import("./About.tsx")}>{({ About }) => <About />}</Lazy>;
    case "game":
    case "server":
      return <GamePage kind={route.kind} />;
    case "room":
      return <CodePage route={route} />;
    case "class":
      return (
        <Lazy load={() => withClassWords(import("./ClassStart.tsx"))}>
          {({ ClassStart }) => <ClassStart />}
        </Lazy>
      );
    case "where":
      return (
        <Lazy load={() => import("./WherePage.tsx")}>
          {({ WherePage }) => <WherePage kind={route.kind} />}
        </Lazy>
      );
    case "daily":
      return (
        <Lazy load={() => withRoomWords(import("./daily/DailyPage.tsx"))}>
          {({ DailyPage }) => <DailyPage day={route.day} />}
        </Lazy>
      );
    case "deck-link":
    case "editor":
      return (
        <Lazy load={() => withEditorWords(withDeckWords(import("../decks/DeckPage.tsx")))}>
          {({ DeckPage }) => <DeckPage route={route} />}
        </Lazy>
      );
    case "missing":
      return <Status words={app.trouble.missing} mood="missing" />;
  }
}

export function App({ ownPage }: { ownPage?: OwnPage }): JSX.Element {
  const route = useRoute();
  return (
    <>
      <Routed key={JSON.stringify(route)} route={route} ownPage={ownPage} />
      <LiveRegion />
      <Toast />
    </>
  );
}
