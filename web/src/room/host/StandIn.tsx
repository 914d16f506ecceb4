import back from "glyph:arrow-u-up-left-bold";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/Button.tsx";
import type { Member, Session } from "../session.ts";
import { standIn } from "./powers.ts";
import "./strip.css";

/** What a person sees while the computer plays for them. */
export function StandIn({ session, me }: { session: Session; me: Member }): JSX.Element {
  const { host } = useMessages();
  useEffect(() => announce(host.standingIn), [host]);
  return (
    <section class="strip" aria-label={host.standingIn}>
      <Avatar player={me} />
      <p>{host.standingIn}</p>
      <Button
        size="small"
        tone="mint"
        glyph={back}
        onClick={(): unknown => standIn(session, me, false)}
      >
        {host.takeBack}
      </Button>
    </section>
  );
}
