import crown from "emoji:crown";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { classes } from "../../ui/classes.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Avatar } from "../../ui/players/Avatar.tsx";
import { PlayerName } from "../../ui/players/PlayerName.tsx";
import { playerName } from "../../ui/players/player.ts";
import type { Deck, TableSummary } from "../../wire/generated.ts";
import { useLessonDeck } from "../questions.tsx";
import { type ClassSession, seated } from "../session.ts";
import { QuestionRow } from "./Questions.tsx";

/** A table's earlier questions are under Questions. */
const QUESTIONS_SHOWN = 12;

type Props = { session: ClassSession; deck: Deck; table: TableSummary };

function Players({ table }: Pick<Props, "table">): JSX.Element {
  const messages = useMessages();
  const { app, lesson } = messages;
  return (
    <ul class="teacher-players">
      {table.players.map((sitter, seat) => {
        const [player, left, points] = [
          seated(messages, sitter),
          table.left[seat],
          table.points[seat],
        ];
        return (
          <li key={seat} class={classes(table.awaited.includes(seat) && "teacher-awaited")}>
            <Avatar player={player} />
            <PlayerName player={player} />
            {table.winners?.includes(seat) && (
              <img class="inked" src={crown} alt={lesson.table.won} />
            )}
            <small>
              {sitter.away ? app.away : typeof left === "number" && lesson.table.left(left)}
              {points !== undefined && ` ★ ${points}`}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

function TableCard({ session, deck, table }: Props): JSX.Element {
  const messages = useMessages();
  const { app, host, lesson } = messages;
  const { id, game, stuck, winners } = table;
  const [parting, setParting] = useState(false);
  const [seat] = table.awaited;
  const awaited = table.players[seat ?? -1];
  const questions = session.questions.filter((one) => one.table === id).slice(-QUESTIONS_SHOWN);
  const isShared = game === "one-secret";
  const isPractice = session.phase === "practice";
  const isFixed = session.pair_rules.some(
    ({ pupils, keep }) =>
      keep === "together" && pupils.every((id) => table.players.some(({ pupil }) => pupil === id)),
  );
  const names = table.players.map((sitter) => playerName(messages, seated(messages, sitter)));
  return (
    <li
      class={classes(
        "panel stack teacher-table",
        stuck && "teacher-stuck",
        isShared && "teacher-shared",
      )}
      aria-label={
        isShared ? app.games[game].name : new Intl.ListFormat(messages.language).format(names)
      }
    >
      <div class="teacher-row">
        <h2>
          {isShared
            ? lesson.table.left(table.left[0] ?? 0)
            : isPractice
              ? lesson.table.practice
              : lesson.table.round(table.round)}
          {winners && ` · ${lesson.table.finished}`}
        </h2>
        {seat !== undefined && (stuck || isShared) && (
          <Button
            size="small"
            harmful
            onClick={(): unknown => session.send({ type: "skip", table: id, seat })}
          >
            {isShared ? messages.oneSecret.close : host.skip}
          </Button>
        )}
        {game === "whos-who" && !isPractice && !winners && !isFixed && (
          <Button size="small" onClick={(): void => setParting(true)}>
            {lesson.part.label}
          </Button>
        )}
      </div>
      {stuck && (
        <strong>
          {awaited && !isShared
            ? lesson.table.stuckOn(playerName(messages, seated(messages, awaited)))
            : lesson.table.stuck}
        </strong>
      )}
      {!isShared && <Players table={table} />}
      <ul>
        {questions.map((asked) => (
          <QuestionRow key={asked.number} session={session} deck={deck} asked={asked} />
        ))}
      </ul>
      {parting && (
        <Confirm
          title={lesson.part.title}
          text={lesson.part.text}
          yes={lesson.part.label}
          no={app.cancel}
          onYes={(): unknown => session.send({ type: "repair", table: id })}
          onClose={(): void => setParting(false)}
        />
      )}
    </li>
  );
}

/** Every game, live. */
export function Tables({ session }: { session: ClassSession }): JSX.Element {
  const messages = useMessages();
  const { lesson } = messages;
  const deck = useLessonDeck(session.deck);
  const { summaries, pupils } = session;
  const sitting = summaries.flatMap(({ players }) =>
    players.flatMap(({ pupil, left }) => (left ? [] : pupil)),
  );
  const others = pupils.filter(({ id, removed }) => !removed && !sitting.includes(id));
  const names = (away: boolean): string[] =>
    others.filter((pupil) => pupil.away === away).map((pupil) => playerName(messages, pupil));
  return (
    <>
      {pupils.length === 0 && <p>{lesson.pupils.none}</p>}
      <ul class="teacher-grid teacher-tables">
        {summaries.map((table) => (
          <TableCard key={table.id} session={session} deck={deck} table={table} />
        ))}
      </ul>
      {names(false).length > 0 && <p>{lesson.table.waiting(names(false))}</p>}
      {names(true).length > 0 && <p>{lesson.table.away(names(true))}</p>}
    </>
  );
}
