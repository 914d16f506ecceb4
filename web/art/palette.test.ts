import { expect, test } from "vitest";
import { HAIR } from "./palette.ts";

/** From 0 to 255, by the weights of CSS's grayscale filter. */
function grey(colour: string): number {
  const channel = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

test("hair colours stay apart in greyscale", () => {
  for (const one of Object.values(HAIR))
    for (const other of Object.values(HAIR))
      if (one !== other) expect(Math.abs(grey(one.fill) - grey(other.fill))).toBeGreaterThan(35);
});
