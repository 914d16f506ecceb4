import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { Loading } from "../shell/Status.tsx";
import type { Watching } from "../wire/connection.ts";
import { Knocking } from "./door/Knocking.tsx";
import { ErrorPage } from "./ErrorPage.tsx";
import { ClaimQuestion } from "./host/ClaimQuestion.tsx";
import { DeedsSheet } from "./host/DeedsSheet.tsx";
import { useHostLink } from "./host/host-link.ts";
import { KnockQuestion } from "./host/Knocks.tsx";
import { Reconnecting } from "./Reconnecting.tsx";
import { RoomScreen } from "./RoomScreen.tsx";
import { toSession } from "./session.ts";
import { useActions } from "./use-actions.ts";
import { useConnection } from "./use-connection.ts";
import { useUnsavedWarning } from "./use-unsaved-warning.ts";

type Props = {
  code: string;
  watching?: Watching;
  hostKey?: string;
  /** Called if the code turns out to be a class's. */
  onClass: () => void;
};

/** Holds the connection: snapshots come down from here as a `Session`, and actions go back up. */
export function Room({ code, watching, hostKey, onClass }: Props): JSX.Element {
  const [state, connection] = useConnection(code, watching, hostKey);
  const { snapshot, online, error, waiting, knockKept } = state;
  const actions = useActions(connection);
  useUnsavedWarning(code, connection);
  const { move } = useMessages().evening;
  useHostLink(hostKey, state, snapshot?.room.is_host ? move.arrived : move.used);
  useEffect(() => {
    if (error === "is_a_class") onClass();
  }, [error]);

  if (error === "is_a_class") return <Loading />;
  // A game stays on screen while its server is out of reach.
  if (error && (error !== "unreachable" || !snapshot))
    return <ErrorPage code={code} error={error} onRetry={(): void => connection.retry()} />;
  if (waiting !== null)
    return (
      <>
        <Knocking
          code={code}
          watching={watching}
          number={waiting}
          kept={knockKept}
          knock={actions.knock}
        />
        <Reconnecting online={online} />
      </>
    );
  if (!snapshot) return <Loading />;
  const latest = toSession(snapshot, watching, actions);
  // After a restart an old claim's number may be another device's, so none is shown while offline.
  const session = online ? latest : { ...latest, claims: [], knocks: [] };
  return (
    <>
      <RoomScreen session={session} watching={watching} online={online} />
      {session.may_manage && <ClaimQuestion session={session} />}
      {session.may_manage && <KnockQuestion session={session} />}
      {session.is_host && session.role !== "screen" && <DeedsSheet session={session} />}
      <Reconnecting online={online} />
    </>
  );
}
