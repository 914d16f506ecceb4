import clover from "emoji:four-leaf-clover";
import bulb from "emoji:light-bulb";
import type { ComponentChildren, JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import { Avatar, lookOf } from "../../../ui/players/Avatar.tsx";
import type { Player } from "../../../ui/players/player.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { FearzAdvice, FearzClue, Monster } from "../../../wire/generated.ts";
import { useAdvice } from "../../use-advice.ts";
import { FearFace } from "../cards/FearCard.tsx";
import { ChoicePicture, MonsterPicture } from "../cast/pictures.tsx";
import { useNames } from "../names.ts";
import type { FearzProps } from "../props.ts";
import "./look-back.css";

type Story = { advice: FearzAdvice; players: readonly Player[] };

/** The monsters that were still possible before a card, with those that it ruled out crossed off. */
function Suspects({ clue, order }: { clue: FearzClue; order: readonly Monster[] }): JSX.Element {
  const words = useMessages().fearz.lookBack;
  const out = [...clue.cleared, ...clue.taken];
  const shown = order.filter((monster) => out.includes(monster) || clue.suspects.includes(monster));
  return (
    <span class="look-back-suspects" role="img" aria-label={words.suspects(clue.suspects)}>
      {shown.map((monster) => (
        <span key={monster} class={classes(out.includes(monster) && "look-back-out")}>
          <MonsterPicture monster={monster} />
        </span>
      ))}
    </span>
  );
}

type ClueProps = Story & { clue: FearzClue; order: readonly Monster[] };

function Clue({ advice, players, clue, order }: ClueProps): JSX.Element {
  const { fearz } = useMessages();
  const words = fearz.lookBack;
  const nameOf = useNames(players);
  const { seat } = advice.guess;
  const { note, turned } = clue;
  const choice = note.choices?.[seat] ?? null;
  const narrowing = advice.known === null || turned <= advice.known;

  function lesson(): string {
    if (clue.slip) return words.slip;
    if (clue.cleared.length === 0) return words.nothingNew;
    return choice === "pass" ? words.notHere : words.here;
  }

  return (
    <li class={classes("panel look-back-clue", turned === advice.known && "look-back-moment")}>
      <span class="look-back-card" role="img" aria-label={fearz.fearCard(turned, note.monsters)}>
        <FearFace card={note.card} monsters={note.monsters} />
        <b>{turned}</b>
      </span>
      <span class="look-back-choices">
        {players.map((player, at) => {
          const did = note.choices?.[at] ?? null;
          const scared = did !== null && did !== "pass";
          return (
            <span
              key={at}
              class={classes(at === seat && "look-back-guessed", scared && "look-back-scared")}
              role="img"
              aria-label={fearz.seats.did(nameOf(at), did)}
            >
              <Avatar player={lookOf(player)} />
              <ChoicePicture choice={did} />
            </span>
          );
        })}
      </span>
      {narrowing && (
        <>
          <p>
            {(clue.slip || clue.cleared.length > 0 || clue.taken.length === 0) && lesson()}{" "}
            {clue.taken.length > 0 && words.taken(clue.taken)}
          </p>
          <Suspects clue={clue} order={order} />
        </>
      )}
      {turned === advice.known && (
        <strong>
          <img class="inked look-back-bulb" src={bulb} alt="" />
          {words.moment}
        </strong>
      )}
    </li>
  );
}

function Summary({ advice, players, mine }: Story & { mine: boolean }): JSX.Element {
  const words = useMessages().fearz.lookBack;
  const nameOf = useNames(players);
  const { guess, known, clues, own } = advice;
  const player = players[guess.seat];
  const first = clues[0]?.turned ?? 1;
  return (
    <header class="look-back-summary">
      <span class="look-back-found" aria-hidden="true">
        {player && <Avatar player={lookOf(player)} />}
        {guess.monster && <MonsterPicture monster={guess.monster} />}
        <img class="inked" src={known === null ? clover : bulb} alt="" />
      </span>
      <h3>{known === null ? words.lucky : words.known(nameOf(guess.seat), known)}</h3>
      <p class="hint look-back-own">
        <MonsterPicture monster={own} />
        <span>
          {mine ? words.yourOwn(own) : words.theirOwn(nameOf(advice.watcher), own)}{" "}
          {first > 1 && words.from(first)}
        </span>
      </p>
    </header>
  );
}

type Props = Pick<FearzProps, "view" | "players" | "consult"> & {
  round: number;
  /** The way on to the next round, which stays in sight. */
  onward: ComponentChildren;
  onClose: () => void;
};

/** A finished round again, card by card, and when the guessed monster could have been known. */
export function LookBack({ view, players, consult, round, onward, onClose }: Props): JSX.Element {
  const words = useMessages().fearz.lookBack;
  const advice = useAdvice(consult, `${round} ${view.me?.seat}`);
  const footer = onward && (
    <>
      <p class="hint" role="status">
        {view.round > round && words.dealt}
      </p>
      {onward}
    </>
  );
  return (
    <Sheet title={words.title} class="look-back" footer={footer} onClose={onClose}>
      {advice?.round === round ? (
        <div class="stack">
          <Summary advice={advice} players={players} mine={advice.watcher === view.me?.seat} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari’s keys scroll only what has the focus. */}
          <ol class="stack" aria-label={words.cards} tabIndex={0}>
            {advice.clues.map((clue) => (
              <Clue
                key={clue.turned}
                advice={advice}
                players={players}
                clue={clue}
                order={view.monsters}
              />
            ))}
          </ol>
        </div>
      ) : (
        <p class="hint">{advice === undefined ? words.thinking : words.gone}</p>
      )}
    </Sheet>
  );
}
