import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes.ts";
import "./flip-card.css";

type Props = {
  faceUp: boolean;
  /** In the page even when face down: pass null while it must stay secret. */
  front: ComponentChildren;
  back: ComponentChildren;
  /** Give the card its size with this class; both sides fill it. */
  class?: string;
};

export function FlipCard({ faceUp, front, back, class: extra }: Props): JSX.Element {
  return (
    <span class={classes("flip-card", faceUp && "flip-card-up", extra)}>
      <span class="flip-card-leaf">
        <span class="flip-card-side flip-card-front" aria-hidden={!faceUp}>
          {front}
        </span>
        <span class="flip-card-side flip-card-back" aria-hidden={faceUp}>
          {back}
        </span>
      </span>
    </span>
  );
}
