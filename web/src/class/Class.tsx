import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { backend } from "../backend/index.ts";
import type { Classes } from "../backend/types.ts";
import { forgetRoom, noteRoom } from "../device/room-list.ts";
import { markClassCode } from "../device/tokens.ts";
import { photos } from "../games/characters/pack.ts";
import { PackPhotos } from "../games/pack-photos.ts";
import { MessagesContext, useMessages } from "../messages/index.ts";
import { Knocking } from "../room/door/Knocking.tsx";
import { ErrorPage } from "../room/ErrorPage.tsx";
import { useHostLink } from "../room/host/host-link.ts";
import { Reconnecting } from "../room/Reconnecting.tsx";
import { useSend } from "../room/use-actions.ts";
import { useAddressBar } from "../room/use-address-bar.ts";
import { tokensFor, useAwake } from "../room/use-connection.ts";
import { usePackPhotos } from "../room/use-pack-photos.ts";
import { LoadFailed, Loading, Status } from "../shell/Status.tsx";
import { useLoad } from "../ui/use-load.ts";
import { ClassConnection, type ClassSnapshot } from "../wire/class-connection.ts";
import { type ConversationState, NOT_CONNECTED } from "../wire/conversation.ts";
import { Projector } from "./projector/Projector.tsx";
import { JoinClass } from "./pupil/JoinClass.tsx";
import { PupilPage } from "./pupil/PupilPage.tsx";
import { type ClassSession, classPath } from "./session.ts";
import { useLessonMessages } from "./use-lesson-messages.ts";

const DECK_PHOTOS = { photos: (deck: unknown): string[] => photos(deck as ClassSnapshot["deck"]) };

/** Pupils do not download it. */
function LazyTeacher({ session }: { session: ClassSession }): JSX.Element {
  const page = useLoad("teacher", () => import("./teacher/TeacherPage.tsx"));
  if (page.state === "ready") return <page.value.TeacherPage session={session} />;
  return page.state === "failed" ? <LoadFailed /> : <Loading />;
}

const PAGES = { teacher: LazyTeacher, pupil: PupilPage, screen: Projector, newcomer: JoinClass };

function Inside({ session }: { session: ClassSession }): JSX.Element {
  const { code, deck, role, game, phase } = session;
  const messages = useLessonMessages(session.settings.language);
  // The whole deck's, so that the requests say nothing of any board or card.
  const photoUrls = usePackPhotos({ code, pack: deck }, DECK_PHOTOS);
  useAddressBar(code, classPath(session));
  useEffect(() => {
    if (role === "teacher" || role === "pupil")
      noteRoom(code, { kind: game, seen: Date.now(), known: true, unfinished: phase !== "ended" });
  }, [role, game, phase]);
  const Page = PAGES[role];
  return (
    <MessagesContext.Provider value={messages}>
      <PackPhotos.Provider value={photoUrls}>
        <Page session={session} />
      </PackPhotos.Provider>
    </MessagesContext.Provider>
  );
}

type Props = { code: string; screen: boolean; hostKey?: string };

/** Holds the connection: snapshots come down from here as a `ClassSession`, and actions go back up. */
function Connected({ code, screen, hostKey, classes }: Props & { classes: Classes }): JSX.Element {
  const { lesson } = useMessages();
  const [state, setState] = useState<ConversationState<ClassSnapshot>>(NOT_CONNECTED);
  const { snapshot, online, error, waiting } = state;
  const [connection, signals] = useMemo(() => {
    markClassCode(code);
    const tokens = tokensFor(code, hostKey);
    const made = new ClassConnection(classes.network(code, tokens.get), tokens, setState, screen);
    const bound = {
      consult: made.consult.bind(made),
      read: made.read.bind(made),
      claim: made.claim.bind(made),
      knock: made.knock.bind(made),
    };
    return [made, bound] as const;
  }, []);
  const send = useSend(connection);
  useAwake(connection);
  useHostLink(
    hostKey,
    state,
    snapshot?.role === "teacher" ? lesson.move.arrived : lesson.move.used,
  );
  useEffect(() => {
    if (error === "unknown") forgetRoom(code);
  }, [error]);

  if (error === "unknown" || error === "is_a_class")
    return <Status words={lesson.trouble.gone} mood="missing" />;
  if (error === "removed" || error === "room_locked")
    return <Status words={lesson.trouble[error]} mood="missing" />;
  // A game stays on screen while its server is out of reach.
  if (error && (error !== "unreachable" || !snapshot))
    return <ErrorPage code={code} error={error} onRetry={(): void => connection.retry()} />;
  return (
    <>
      {waiting !== null ? (
        <Knocking
          code={code}
          watching={screen ? "screen" : undefined}
          number={waiting}
          tell={lesson.door.tell}
          knock={signals.knock}
        />
      ) : snapshot ? (
        <Inside session={{ ...snapshot, ...signals, code, online, send }} />
      ) : (
        <Loading />
      )}
      {(snapshot || waiting !== null) && <Reconnecting online={online} />}
    </>
  );
}

export function Class(props: Props): JSX.Element {
  const { lesson } = useMessages();
  const classes = backend.classes;
  if (!classes) return <Status words={lesson.trouble.gone} mood="missing" />;
  return <Connected {...props} classes={classes} />;
}
