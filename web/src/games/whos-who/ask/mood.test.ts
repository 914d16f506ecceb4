import { expect, test } from "vitest";
import { moodOf } from "./mood.ts";

test.each([
  [18, 18, [0], "idle"],
  [9, 18, [1], "think"],
  [3, 9, [1], "worry"],
  [2, 2, [0], "worry"],
  [3, 2, [0], "cheer"],
  [null, 9, [0], "idle"],
])(
  "with %s faces left for you and %s for it, while %j is awaited, the computer is: %s",
  (yours, its, awaited, mood) => {
    expect(moodOf({ players: [{ left: yours }, { left: its }], awaited }, 1)).toBe(mood);
  },
);
