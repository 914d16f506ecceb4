import phone from "emoji:mobile-phone";
import television from "emoji:television";
import right from "glyph:arrow-right-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { KnockNumber } from "../../room/host/numbers.tsx";
import { ProfileFields } from "../../room/profile/ProfileFields.tsx";
import { Page } from "../../shell/Page.tsx";
import { recallProfile, rememberProfile } from "../../shell/profile.ts";
import { Status } from "../../shell/Status.tsx";
import { Button, LinkButton } from "../../ui/controls/Button.tsx";
import { type ClassSession, classPath } from "../session.ts";

/** What someone who is not yet a pupil sees. */
export function JoinClass({ session }: { session: ClassSession }): JSX.Element {
  const { app, host, lesson } = useMessages();
  const { settings, send, claim } = session;
  const [profile, setProfile] = useState(() => recallProfile());
  const [busy, setBusy] = useState(false);
  const [own] = session.claims;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const name = settings.animal_names ? "" : profile.name;
    if (!(await send({ type: "join", ...profile, name }))) rememberProfile(profile);
    setBusy(false);
  }

  if (session.phase === "ended") return <Status words={lesson.trouble.ended} mood="missing" />;
  if (own)
    return (
      <Page title={host.claim.hadSeat}>
        <div class="page-middle claim">
          <KnockNumber number={own.number} />
          <p>{lesson.claim.tell}</p>
          <Button onClick={(): void => claim(false)}>{app.cancel}</Button>
        </div>
      </Page>
    );
  const otherWays = (
    <div class="stack">
      <Button size="small" picture={phone} onClick={(): void => claim(true)}>
        {host.claim.hadSeat}
      </Button>
      <LinkButton size="small" picture={television} href={`${classPath(session)}/screen`}>
        {lesson.projector.be}
      </LinkButton>
    </div>
  );
  if (session.full || settings.locked)
    return (
      <Status words={lesson.trouble[session.full ? "full" : "room_locked"]} mood="missing">
        {otherWays}
      </Status>
    );
  return (
    <Page title={lesson.join}>
      <form class="page-middle" onSubmit={submit}>
        <div class="panel stack">
          <ProfileFields
            profile={profile}
            taken={[]}
            named={!settings.animal_names}
            onChange={setProfile}
          />
        </div>
        <Button type="submit" size="large" tone="mint" glyph={right}>
          {app.door.join}
        </Button>
        {otherWays}
      </form>
    </Page>
  );
}
