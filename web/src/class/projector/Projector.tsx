import children from "emoji:school";
import speech from "emoji:speech-balloon";
import star from "emoji:star";
import type { JSX } from "preact";
import { severalFaces } from "../../concepts/statement.ts";
import { Understood } from "../../games/characters/ask/Understood.tsx";
import { useMessages } from "../../messages/index.ts";
import { Poster } from "../../room/invite/Poster.tsx";
import { useWakeLock } from "../../room/match/use-wake-lock.ts";
import { Title } from "../../shell/Page.tsx";
import { classes } from "../../ui/classes.ts";
import { Avatar, lookOf } from "../../ui/players/Avatar.tsx";
import { PlayerName } from "../../ui/players/PlayerName.tsx";
import type { Discussed } from "../../wire/generated.ts";
import { Split, useLessonDeck } from "../questions.tsx";
import type { ClassSession } from "../session.ts";
import { Table } from "../table/Table.tsx";
import "./projector.css";

const LONG_QUESTION = 60;

function Picked({ session, picked }: { session: ClassSession; picked: Discussed }): JSX.Element {
  const deck = useLessonDeck(session.deck);
  const { typed, question, split, by } = picked;
  const isLong = typed ? typed.length > LONG_QUESTION : question && severalFaces(question);
  const author = session.pupils.find(({ id }) => id === by);
  return (
    <li class={classes("panel projector-question", isLong && "projector-question-long")}>
      <p dir="auto">{typed || (question && <Understood deck={deck} question={question} />)}</p>
      <div>
        {author && <Avatar player={lookOf(author)} />}
        {author && <PlayerName player={author} />}
        {split && <Split split={split} />}
      </div>
    </li>
  );
}

function Progress({ session }: { session: ClassSession }): JSX.Element {
  const { counts } = useMessages().lesson;
  const { pupils, progress, phase } = session;
  const lines = [
    [children, counts.pupils(pupils.length)],
    [speech, counts.questions(progress.questions)],
    [star, counts.games(progress.games)],
  ];
  return (
    <ul class="projector-progress">
      {lines.slice(0, phase === "practice" ? 1 : undefined).map(([picture, text]) => (
        <li key={picture}>
          <img class="inked" src={picture} alt="" />
          {text}
        </li>
      ))}
    </ul>
  );
}

/** For the whole class to see. It has no powers, and is sent no name unless the teacher wants it. */
export function Projector({ session }: { session: ClassSession }): JSX.Element {
  const { app, lesson } = useMessages();
  const { table, picked, pupils, phase, paused, settings } = session;
  useWakeLock(true);
  if (table && picked.length === 0) return <Table session={session} table={table} />;
  const titles = {
    practice: lesson.join,
    lesson: app.games[session.game].name,
    ended: lesson.trouble.ended.title,
  };
  const invites = !settings.hide_code && !settings.locked && phase !== "ended";
  const named = settings.show_names;
  return (
    <main class={classes("projector", picked.length > 0 && "projector-discussing")}>
      <header>
        <Title text={paused ? lesson.paused.title : titles[phase]} />
        <Progress session={session} />
      </header>
      {invites && <Poster code={session.code} />}
      {picked.length > 0 ? (
        <ul
          class="projector-questions"
          aria-label={lesson.questions.picked}
          style={{ "--rows": Math.max(2, picked.length) }}
        >
          {picked.map((one) => (
            <Picked key={one.number} session={session} picked={one} />
          ))}
        </ul>
      ) : (
        <ul
          class={classes("projector-pupils", named && "projector-named")}
          style={{ "--across": Math.ceil(Math.sqrt(Math.max(9, pupils.length))) }}
        >
          {pupils.map((pupil) => (
            <li key={pupil.id}>
              <Avatar player={lookOf(pupil)} />
              <span class={named ? undefined : "visually-hidden"}>
                <PlayerName player={pupil} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}
