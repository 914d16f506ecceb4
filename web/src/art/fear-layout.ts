import layouts from "../../art/fear-layouts.json";

/** A centre and a width, as fractions of the square card, and a clockwise turn in degrees. */
export type Placement = { x: number; y: number; size: number; angle: number };

/** Where the monsters stand on Fear card 1 to 20; empty for any other card. */
export function fearLayout(card: number, count: 3 | 4): Placement[] {
  return layouts[count][card - 1] ?? [];
}
