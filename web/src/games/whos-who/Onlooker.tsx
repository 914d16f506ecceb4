import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Board } from "./Board.tsx";
import { News } from "./News.tsx";
import { opponent, seatName, seatsFrom, type Table } from "./table.ts";

/** The public side of a round: these boards follow the answers, and are nobody's flaps. */
export function Onlooker({ table }: { table: Table }): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, pack } = table;
  return (
    <div class="who-onlooker">
      <News table={table} />
      {seatsFrom(table).map((seat) => {
        const label = words.fitting(seatName(messages, table, seat));
        return (
          <section
            key={seat}
            class={seat === view.active ? "who-side tone-sun" : "who-side tone-sky"}
          >
            <h2>{label}</h2>
            <Board label={label} deck={pack} open={new Set(view.players[seat]?.fits)} />
          </section>
        );
      })}
      <p role="status">
        {view.stage === "answering"
          ? words.status.waiting(seatName(messages, table, opponent(view.active)))
          : words.status.turn(seatName(messages, table, view.active))}
      </p>
    </div>
  );
}
