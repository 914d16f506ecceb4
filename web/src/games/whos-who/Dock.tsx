import type { ComponentChildren, JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { classes, type Tone } from "../../ui/classes.ts";
import type { Player } from "../../ui/player.ts";
import { singleTap } from "../../ui/single-tap.ts";
import type { Deck, Face } from "../../wire/generated.ts";
import { Portrait } from "./Card.tsx";
import "./dock.css";

export type Action = {
  label: string;
  picture: string;
  /** Only the next thing to do has a tone. */
  tone?: Tone;
  disabled?: boolean;
  run: () => void;
};

type Props = {
  deck: Deck;
  card: Face;
  status: string;
  /** Whom the game waits for, unless it is this player. */
  awaited: Player | undefined;
  actions: readonly Action[];
  /** Goes above the status. */
  children?: ComponentChildren;
};

/** The player's own card in its slot, and what to do next. */
export function Dock({ deck, card, status, awaited, actions, children }: Props): JSX.Element {
  const words = useMessages().whosWho;
  return (
    <div class={classes("who-dock", awaited && "who-dock-waiting")}>
      <div class="who-slot">
        <Portrait deck={deck} face={card} label={words.yourCardIs} />
        <span class="who-slot-label" aria-hidden="true">
          {words.yourCard}
        </span>
      </div>
      {children}
      <div class="who-status">
        {awaited && <Avatar player={awaited} />}
        <p role="status">{status}</p>
      </div>
      {actions.length > 0 && (
        <div class={classes("who-actions", actions.length < 3 && "who-actions-few")}>
          {actions.map(({ label, picture, tone, disabled, run }) => (
            <button
              key={label}
              type="button"
              class={classes("pressable", `tone-${tone ?? "plain"}`, tone && "who-action-next")}
              disabled={disabled}
              onClick={singleTap(run)}
            >
              <img class="inked" src={picture} alt="" />
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
