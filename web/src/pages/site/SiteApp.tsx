import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { warmUp } from "../../backend/site/index.ts";
import { onUnsavedGame, storageTrouble } from "../../backend/site/store/trouble.ts";
import { BOXES, KINDS } from "../../games/boxes.ts";
import { useMessages } from "../../messages/index.ts";
import { withRoomWords } from "../../messages/room-words.ts";
import { type Route, useRoute } from "../../shell/route.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { App, Lazy } from "../App.tsx";
import { useOffline } from "./offline.ts";
import { SiteHome } from "./SiteHome.tsx";

function ownPage(route: Route): JSX.Element | null {
  if (route.page === "home") return <SiteHome />;
  if (route.page === "about")
    return <Lazy load={() => import("./SiteAbout.tsx")}>{({ SiteAbout }) => <SiteAbout />}</Lazy>;
  if (route.page !== "join" && route.page !== "server" && route.page !== "class") return null;
  return (
    <Lazy load={() => import("./ServerPage.tsx")}>
      {({ ServerPage }) => (
        <ServerPage wanted={"kind" in route ? `${route.kind}/where` : route.page} />
      )}
    </Lazy>
  );
}

function UnsavedGame(): JSX.Element | null {
  const { app, site } = useMessages();
  const [open, setOpen] = useState(false);
  useEffect(() => onUnsavedGame(() => setOpen(true)), []);
  if (!open) return null;
  const close = (): void => setOpen(false);
  return (
    <Sheet
      title={site.unsaved.title}
      onClose={close}
      footer={
        <Button tone="sun" onClick={close}>
          {app.gotIt}
        </Button>
      }
    >
      <p>
        {site.storage[storageTrouble() ?? "blocked"]} {site.unsaved.text}
      </p>
    </Sheet>
  );
}

/** Loads all that a game needs, so that Play does not wait for it. A failure shows when it is played. */
function preload(): void {
  const games = KINDS.map((kind) => BOXES[kind].open());
  const faces = import("../../art/faces.ts").then(({ preloadFaces }) => preloadFaces());
  Promise.allSettled([warmUp(), withRoomWords(import("../../room/Room.tsx")), ...games, faces]);
}

export function SiteApp(): JSX.Element {
  const { page } = useRoute();
  // On the first page only once it is all on the device, so that it costs no download.
  const wanted =
    useOffline() === "ready" || page === "game" || page === "daily" || page === "where";
  useEffect(() => {
    if (wanted) preload();
  }, [wanted]);
  return (
    <>
      <App ownPage={ownPage} />
      <UnsavedGame />
    </>
  );
}
