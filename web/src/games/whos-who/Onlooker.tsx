import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { classes } from "../../ui/classes.ts";
import { seatName } from "../../ui/player.ts";
import { Board } from "./Board.tsx";
import { News } from "./News.tsx";
import { awaitedSeat, isSpoken, opponent, seatsFrom, type Table } from "./table.ts";

/**
 * The public side of a round: these boards follow the answers, and are nobody's flaps. Where
 * questions are spoken, one board shows everybody.
 */
export function Onlooker({ table }: { table: Table }): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, pack } = table;
  const spoken = isSpoken(table);
  const actor = table.players[awaitedSeat(view)];
  return (
    <div class={classes("who-onlooker", spoken && "who-onlooker-spoken")}>
      <News table={table} />
      {spoken && (
        <Board label={words.everybody} deck={pack} open={new Set(pack.characters.keys())} />
      )}
      {!spoken &&
        seatsFrom(table).map((seat) => {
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
      <p role="status" tabIndex={-1} data-rest>
        {actor && <Avatar player={{ avatar: actor.avatar }} />}
        {view.stage === "answering"
          ? words.status.waiting(seatName(messages, table, opponent(view.active)))
          : words.status.turn(seatName(messages, table, view.active))}
      </p>
    </div>
  );
}
