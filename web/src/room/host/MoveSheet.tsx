import again from "glyph:arrows-clockwise-bold";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { LinkActions } from "../../shell/share/LinkActions.tsx";
import { QrCode } from "../../shell/share/QrCode.tsx";
import { useInvitation } from "../../shell/share/use-invitation.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { toast } from "../../ui/notices/toast.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Reach } from "../invite/Invite.tsx";
import { type Hosting, hostKey, renewHostKey } from "./host-link.ts";

/** The private link that makes another device the host. */
export function MoveSheet({
  session,
  text,
  onClose,
}: {
  session: Hosting;
  /** What the link does, if not for a room. */
  text?: string;
  onClose: () => void;
}): JSX.Element {
  const { app, evening } = useMessages();
  const words = evening.move;
  const invitation = useInvitation(session.code);
  const [key, setKey] = useState(() => hostKey(session));
  const [busy, setBusy] = useState(false);
  // The room may be on a stream or a projector, so the link is not shown unasked.
  const [showing, setShowing] = useState(false);

  async function renew(): Promise<void> {
    setBusy(true);
    const renewed = await renewHostKey(session);
    if (renewed && key) toast(words.renewed);
    setKey(renewed);
    setBusy(false);
  }
  useEffect(() => {
    if (showing && !key) renew();
  }, [showing]);

  const link = key && invitation && `${invitation.link}/host-${key}`;
  return (
    <Sheet title={words.title} onClose={onClose}>
      <div class="stack invite-sheet">
        <p>{text ?? words.text}</p>
        {!showing && (
          <Button tone="sun" onClick={(): void => setShowing(true)}>
            {words.show}
          </Button>
        )}
        {showing && (
          <Button size="small" harmful glyph={again} disabled={busy} onClick={renew}>
            {busy ? app.saving : words.renew}
          </Button>
        )}
        {showing && link && invitation && (
          <>
            {invitation.address.reach !== "this_device" && <QrCode text={link} label={words.qr} />}
            <p class="invite-link" dir="ltr">
              {link}
            </p>
            <Reach invitation={invitation} />
            <LinkActions link={link} />
          </>
        )}
      </div>
    </Sheet>
  );
}
