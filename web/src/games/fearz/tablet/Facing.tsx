import type { ComponentChildren, JSX } from "preact";
import { classes } from "../../../ui/classes.ts";
import type { Turn } from "./ring.ts";

type Props = { turn: Turn; cover?: "dim" | "solid"; children: ComponentChildren };

/** Fills the nearest size container, turned so that its bottom is at a player's edge. */
export function Facing({ turn, cover, children }: Props): JSX.Element {
  return (
    <div
      class={classes("tablet-facing", turn % 2 === 1 && "tablet-side", cover && `tablet-${cover}`)}
      style={{ "--turn": turn }}
    >
      {children}
    </div>
  );
}
