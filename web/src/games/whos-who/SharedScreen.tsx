import star from "emoji:star";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { classes } from "../../ui/classes.ts";
import { seatName } from "../../ui/player.ts";
import { CoachBadge } from "./CoachBadge.tsx";
import { seatsFrom, type Table } from "./table.ts";
import "./shared-screen.css";

const LAST_REVEAL_MILLISECONDS = 5000;

type Props = { table: Table; children: ComponentChildren };

/** Sets the public view beside the scores and the invitation, for a screen that nobody touches. */
export function SharedScreen({ table, children }: Props): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, options, players, invitation, onFinish } = table;
  const over = view.stage === "over";

  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(onFinish, LAST_REVEAL_MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, [over]);

  return (
    <div class="who-shared">
      <div class="who-shared-stage">{children}</div>
      <ul class="who-standings" aria-label={words.scores}>
        {seatsFrom(table).map((seat) => {
          const [player, name] = [players[seat], seatName(messages, table, seat)];
          const wins = view.players[seat]?.wins ?? 0;
          return (
            <li
              key={seat}
              class={classes(view.active === seat && !view.call && "who-standing-active")}
            >
              {player && <Avatar player={player} />}
              <CoachBadge table={table} seat={seat} />
              <span class="visually-hidden">{words.score(name, wins, options.target)}</span>
              <span class="who-score-words" aria-hidden="true">
                <bdi>{name}</bdi>
                <strong key={wins}>
                  <img class="inked" src={star} alt="" />
                  {wins}/{options.target}
                </strong>
              </span>
            </li>
          );
        })}
      </ul>
      <div class="who-shared-invitation">{invitation}</div>
    </div>
  );
}
