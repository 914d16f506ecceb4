import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { Page } from "../shell/Page.tsx";
import { Button } from "../ui/Button.tsx";
import { playerName } from "../ui/player.ts";
import { ClaimNumber } from "./host/ClaimNumber.tsx";
import type { Member, Session } from "./session.ts";

type Props = { session: Session; player: Member; onCancel: () => void };

/** Asks for this player's seat for as long as it is shown. */
export function Claiming({ session, player, onCancel }: Props): JSX.Element {
  const messages = useMessages();
  const { claim, claims } = session;
  useEffect(() => {
    claim(player.id);
    return (): void => claim(null);
  }, [claim, player.id]);
  return (
    <Page title={playerName(messages, player)}>
      <div class="page-middle claim">
        <ClaimNumber
          player={player}
          number={claims.find((own) => own.player === player.id)?.number}
        />
        <p>{messages.host.claim.tell}</p>
        <Button onClick={onCancel}>{messages.app.cancel}</Button>
      </div>
    </Page>
  );
}
