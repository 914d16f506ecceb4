import bulb from "emoji:light-bulb";
import magic from "emoji:magic-wand";
import star from "emoji:star";
import chats from "glyph:chats-bold";
import wand from "glyph:magic-wand-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { seatName } from "../../ui/player.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import { useEager } from "../../ui/use-eager.ts";
import type { Seat } from "../../wire/generated.ts";
import { InBar } from "../InBar.tsx";
import { CoachBadge } from "./CoachBadge.tsx";
import { Exchange } from "./Exchange.tsx";
import { isSpoken, seatsFrom, type Table } from "./table.ts";
import "./bar.css";

function Score({ table, seat }: { table: Table; seat: Seat }): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, options } = table;
  const [player, name] = [table.players[seat], seatName(messages, table, seat)];
  const wins = view.players[seat]?.wins ?? 0;
  // One's own count includes one's own card, so it would disagree with the flaps.
  const counted = seat !== table.seat && !view.call && !isSpoken(table);
  const left = counted ? (view.players[seat]?.left ?? null) : null;
  return (
    <li class={classes("who-score", view.active === seat && !view.call && "who-score-active")}>
      {player && <Avatar player={player} size={30} />}
      <CoachBadge table={table} seat={seat} />
      <span class="visually-hidden">
        {words.score(name, wins, options.target)} {left !== null && words.leftFor(name, left)}
      </span>
      <span class="who-score-words" aria-hidden="true">
        <strong key={wins}>
          <img class="inked" src={star} alt="" />
          {wins}/{options.target}
        </strong>
        <bdi>{left === null ? name : words.left(left)}</bdi>
      </span>
    </li>
  );
}

/** The scores, the questions so far, the flap helper and the coach. */
export function Bar({ table }: { table: Table }): JSX.Element {
  const { whosWho: words, coach } = useMessages();
  const [sheet, setSheet] = useState<"history" | "helper" | null>(null);
  const close = (): void => setSheet(null);
  const { me, questions, stage } = table.view;
  const [helped, setHelped] = useEager(me?.helper === true, (on) =>
    table.play({ type: "helper", on }),
  );
  const [coached, setCoached] = useEager(
    me !== null && table.view.players[me.seat]?.coach === true,
    (on) => table.play({ type: "coach", on }),
  );
  return (
    <>
      <InBar>
        <ul class="who-scores" aria-label={words.scores}>
          {seatsFrom(table).map((seat) => (
            <Score key={seat} table={table} seat={seat} />
          ))}
        </ul>
        {(questions.length > 0 || !isSpoken(table)) && (
          <IconButton
            flat
            glyph={chats}
            label={words.history.title}
            onClick={(): void => setSheet("history")}
          />
        )}
        {me && stage !== "over" && (
          <IconButton
            flat
            glyph={wand}
            class={classes("who-wand", me.helper && "who-wand-on")}
            label={words.helper.title}
            onClick={(): void => setSheet("helper")}
          />
        )}
      </InBar>
      {sheet === "history" && (
        <Sheet title={words.history.title} onClose={close}>
          {questions.length === 0 && <p>{words.history.empty}</p>}
          <ol class="stack">
            {questions.map((asked, at) => (
              <li key={at}>
                <Exchange table={table} by={asked.by} asked={asked} roomy />
              </li>
            ))}
          </ol>
        </Sheet>
      )}
      {sheet === "helper" && me && (
        <Sheet title={words.helper.title} onClose={close}>
          <div class="stack">
            <Toggle
              picture={magic}
              label={words.helper.label}
              hint={words.helper.hint}
              checked={helped}
              onChange={setHelped}
            />
            <Toggle
              picture={bulb}
              label={coach.label}
              hint={coach.hint}
              checked={coached}
              onChange={setCoached}
            />
          </div>
        </Sheet>
      )}
    </>
  );
}
