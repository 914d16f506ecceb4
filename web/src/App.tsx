import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useMessages } from "./messages/index.ts";
import { About } from "./shell/About.tsx";
import { GamePage } from "./shell/GamePage.tsx";
import { Home } from "./shell/Home.tsx";
import { JoinPage } from "./shell/JoinPage.tsx";
import { type DeckRoute, type Route, useRoute, type Watching } from "./shell/route.ts";
import { LoadFailed, Loading, ReloadButton, Status } from "./shell/Status.tsx";
import { useLoad } from "./shell/use-load.ts";
import { WherePage } from "./shell/WherePage.tsx";
import { LiveRegion } from "./ui/announcer.tsx";
import { Toast } from "./ui/toast.tsx";

/** Loaded on demand, to keep the first page light. */
function LazyRoom(props: { code: string; watching?: Watching }): JSX.Element {
  const room = useLoad("room", () => import("./room/Room.tsx"));
  if (room.state === "ready") return <room.value.Room {...props} />;
  return room.state === "failed" ? <LoadFailed /> : <Loading />;
}

function LazyDecks({ route }: { route: DeckRoute }): JSX.Element {
  const decks = useLoad("decks", () => import("./decks/DeckPage.tsx"));
  if (decks.state === "ready") return <decks.value.DeckPage route={route} />;
  return decks.state === "failed" ? <LoadFailed /> : <Loading />;
}

function Routed({ route }: { route: Route }): JSX.Element {
  const { app } = useMessages();
  // Reported as well as caught, so that the console and the browser tests see it.
  const [error] = useErrorBoundary((error: unknown) => reportError(error));
  if (error)
    return (
      <Status words={app.trouble.crashed} mood="broken">
        <ReloadButton />
      </Status>
    );
  switch (route.page) {
    case "home":
      return <Home />;
    case "join":
      return <JoinPage />;
    case "about":
      return <About />;
    case "game":
      return <GamePage kind={route.kind} />;
    case "room":
      return <LazyRoom code={route.code} watching={route.watching} />;
    case "where":
      return <WherePage kind={route.kind} />;
    case "deck-link":
    case "editor":
      return <LazyDecks route={route} />;
    case "missing":
      return <Status words={app.trouble.missing} mood="missing" />;
  }
}

export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <Routed key={JSON.stringify(route)} route={route} />
      <LiveRegion />
      <Toast />
    </>
  );
}
