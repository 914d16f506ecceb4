import right from "glyph:arrow-right-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { Page } from "../shell/Page.tsx";
import { recallProfile } from "../shell/profile.ts";
import { Status } from "../shell/Status.tsx";
import { Button } from "../ui/Button.tsx";
import type { Profile } from "../ui/player.ts";
import { ProfileFields } from "./ProfileFields.tsx";
import { canJoin, type Session, sit, takenAvatars } from "./session.ts";
import { WatchLinks } from "./WatchLinks.tsx";

/** What someone without a seat sees first. */
export function Door({ session }: { session: Session }): JSX.Element {
  const { app } = useMessages();
  const taken = takenAvatars(session);
  const [wanted, setWanted] = useState<Profile>(recallProfile);
  const [busy, setBusy] = useState(false);
  // Someone else may take an animal while this page is open.
  const profile = taken.includes(wanted.avatar)
    ? { ...wanted, avatar: recallProfile(taken).avatar }
    : wanted;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    await sit(session, profile);
    setBusy(false);
  }

  if (!canJoin(session)) {
    return (
      <Status
        words={
          app.door[session.seating.one_device ? "oneDevice" : session.game ? "underWay" : "full"]
        }
        mood="missing"
      >
        <WatchLinks code={session.code} prominent />
      </Status>
    );
  }
  return (
    <Page title={app.games[session.kind].name}>
      <form class="page-middle" onSubmit={submit}>
        <div class="panel stack">
          <ProfileFields profile={profile} taken={taken} onChange={setWanted} />
        </div>
        <Button type="submit" size="large" tone="mint" glyph={right}>
          {app.door.join}
        </Button>
        <WatchLinks code={session.code} />
      </form>
    </Page>
  );
}
