import { expect, test } from "vitest";
import { fitGrid } from "./fit.ts";

test.each([2, 7, 18, 24, 40])("%i flaps fit a phone's board", (count) => {
  const { columns, width, height } = fitGrid(count, 344, 390);
  expect(columns * width).toBeLessThanOrEqual(344.01);
  expect(Math.ceil(count / columns) * height).toBeLessThanOrEqual(390.01);
});

test("flaps stay large enough to tap when they cannot all fit", () => {
  expect(fitGrid(64, 344, 200).width).toBeGreaterThanOrEqual(46);
});
