import clock from "emoji:alarm-clock";
import tick from "emoji:check-mark-button";
import hourglass from "emoji:hourglass-not-done";
import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import { Pointer } from "../../../ui/Pointer.tsx";
import { Badges } from "../../../ui/players/Avatar.tsx";
import { Figure } from "../../../ui/players/Figure.tsx";
import { PlayerName } from "../../../ui/players/PlayerName.tsx";
import { isVacant, type Player, playerName } from "../../../ui/players/player.ts";
import type { FearzView, Seat } from "../../../wire/generated.ts";
import { ScoringCard } from "../cards/ScoringCard.tsx";
import { useGlide } from "../stage/use-glide.ts";
import { poseOf } from "./pose.ts";
import "./seats.css";

type Props = {
  view: FearzView;
  players: readonly Player[];
  /** Whose monster is being picked. */
  picked: Seat | null;
  /** Without it nobody can be tapped. */
  onPick?: (seat: Seat) => void;
  /** Whether to point at a rival, for a newcomer. */
  teaching?: boolean;
  /** Whether the players have the buttons' space too. */
  large?: boolean;
};

function Place(props: Props & { seat: Seat; player: Player }): JSX.Element {
  const { view, picked, onPick, seat, player } = props;
  const messages = useMessages();
  const { seats, guess } = messages.fearz;
  const name = playerName(messages, player);
  const state = view.players[seat];
  const mine = seat === view.me?.seat;
  const choice = view.stage === "showing" ? view.fear?.choices?.[seat] : undefined;
  const scared = choice && choice !== "pass";
  // The tutorial always points at the first rival, so that it gives no hint.
  const first = props.players.findIndex((other, at) => at !== view.me?.seat && !isVacant(other));
  const pointed = props.teaching && seat === first;
  const looking = view.stage === "looking" && !isVacant(player);
  const isDone = looking ? state?.ready : view.stage === "choosing" && state?.chosen;

  function doing(): string | undefined {
    if (choice !== undefined) return seats.did(name, choice);
    if (looking) return isDone ? seats.ready(name) : seats.looking(name);
    return isDone ? seats.chosen(name) : undefined;
  }

  return (
    <li
      class={classes(
        "fearz-seat",
        mine && "fearz-seat-mine",
        scared && "fearz-seat-scared",
        seat === view.waiting && "fearz-seat-waiting",
      )}
    >
      {onPick && !mine && !isVacant(player) && (
        <button
          type="button"
          class={classes("fearz-seat-button pressable", seat === picked && "tone-sun")}
          aria-label={guess.open(name)}
          aria-expanded={seat === picked}
          onClick={(): void => onPick(seat)}
        />
      )}
      <span class="fearz-seat-body">
        <span class="fearz-actor">
          <Figure player={player} pose={poseOf(view, seat, player)} label={doing()} />
        </span>
        <Badges player={{ ...player, level: null }} />
        {isDone && <img class="fearz-seat-state inked" src={tick} alt="" />}
        {choice === null && <img class="fearz-seat-state inked" src={clock} alt="" />}
        {seat === view.waiting && (
          <img class="fearz-seat-wait inked" src={hourglass} alt={seats.waiting(name)} />
        )}
        <span class="fearz-seat-name">
          {mine ? messages.app.you : <PlayerName player={player} />}
        </span>
        <ScoringCard points={state?.points ?? 0} />
      </span>
      {pointed && <Pointer />}
    </li>
  );
}

/** Every player, with their points and what they are doing. */
export function Seats(props: Props): JSX.Element {
  const { fearz } = useMessages();
  const count = props.players.length;
  const rows = count > 5 ? 2 : 1;
  const panelColumns = Math.ceil(Math.sqrt(count));
  const list = useGlide(props.large);
  return (
    <ul
      ref={list}
      class={classes("fearz-seats", rows > 1 && "fearz-seats-many")}
      aria-label={fearz.seats.title}
      style={{
        "--rows": rows,
        "--columns": Math.ceil(count / rows),
        "--panel-columns": panelColumns,
        "--panel-rows": Math.ceil(count / panelColumns),
      }}
    >
      {props.players.map((player, seat) => (
        <Place key={seat} {...props} seat={seat} player={player} />
      ))}
    </ul>
  );
}
