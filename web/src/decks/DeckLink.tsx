import type { JSX } from "preact";
import { useMessages } from "../messages/index.ts";
import { LinkActions } from "../room/LinkActions.tsx";
import { QrCode } from "../room/QrCode.tsx";
import { useInvitation } from "../room/use-invitation.ts";
import "../room/invite.css";

/** A link to `path`, at an address that other devices can reach. */
export function DeckLink({ path, label }: { path: string; label: string }): JSX.Element | null {
  const { share } = useMessages().decks;
  const link = useInvitation(path)?.link;
  if (!link) return null;
  return (
    <div class="stack invite-sheet">
      <QrCode text={link} label={share.qr(label)} />
      <textarea
        rows={3}
        readOnly
        class="field editor-link"
        aria-label={label}
        value={link}
        onFocus={({ currentTarget }): void => currentTarget.select()}
      />
      <LinkActions link={link} />
    </div>
  );
}
