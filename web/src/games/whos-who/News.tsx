import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { announce } from "../../ui/announcer.tsx";
import { seatName } from "../../ui/player.ts";
import { Exchange } from "./Exchange.tsx";
import { facesComputer, isSpoken, seatsFrom, type Table } from "./table.ts";
import { wordAnswer, wordQuestion } from "./wording.ts";

/**
 * Each player's latest question, which stays until that player asks another. Where questions are
 * spoken, the game hears few of them, and shows only the last.
 */
export function News({ table }: { table: Table }): JSX.Element | null {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, pack } = table;
  const newestFirst = [...view.questions].reverse();
  const last = newestFirst[0];
  const spoken =
    last?.answer &&
    `${words.news.asked(seatName(messages, table, last.by), wordQuestion(words, pack, last))} ${wordAnswer(words, pack, last, facesComputer(table, last.by))}`;

  useEffect(() => {
    if (spoken) announce(spoken);
    // The same question may be asked twice running.
  }, [spoken, view.questions.length]);

  if (isSpoken(table) && !last) return null;
  const seats = isSpoken(table) && last ? [last.by] : seatsFrom(table);
  return (
    <section class="who-news" aria-label={words.news.title}>
      {seats.map((seat) => {
        const own = newestFirst.filter((asked) => asked.by === seat);
        return <Exchange key={`${seat} ${own.length}`} table={table} by={seat} asked={own[0]} />;
      })}
    </section>
  );
}
