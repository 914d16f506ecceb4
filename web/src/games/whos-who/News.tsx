import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { announce } from "../../ui/announcer.tsx";
import { Exchange } from "./Exchange.tsx";
import { seatName, seatsFrom, type Table } from "./table.ts";
import { wordAnswer, wordQuestion } from "./wording.ts";

/** Each player's latest question, which stays until that player asks another. */
export function News({ table }: { table: Table }): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, pack } = table;
  const newestFirst = [...view.questions].reverse();
  const last = newestFirst[0];
  const spoken =
    last?.answer &&
    `${words.news.asked(seatName(messages, table, last.by), wordQuestion(words, pack, last))} ${wordAnswer(words, pack, last)}`;

  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);

  return (
    <section class="who-news" aria-label={words.news.title}>
      {seatsFrom(table).map((seat) => {
        const own = newestFirst.filter((asked) => asked.by === seat);
        return <Exchange key={`${seat} ${own.length}`} table={table} by={seat} asked={own[0]} />;
      })}
    </section>
  );
}
