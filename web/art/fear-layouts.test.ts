import { describe, expect, test } from "vitest";
import { fearLayout } from "../src/art/fear-layout.ts";

function corners({ x, y, size, angle }) {
  return [45, 135, 225, 315].map((corner) => {
    const turn = ((angle + corner) * Math.PI) / 180;
    return [x + size * Math.SQRT1_2 * Math.cos(turn), y + size * Math.SQRT1_2 * Math.sin(turn)];
  });
}

/** Two squares are apart exactly when their shadows are, along some side of one of them. */
function apart(one, other) {
  return [one.angle, one.angle + 90, other.angle, other.angle + 90].some((angle) => {
    const turn = (angle * Math.PI) / 180;
    const [a, b] = [one, other].map((square) =>
      corners(square).map(([x, y]) => x * Math.cos(turn) + y * Math.sin(turn)),
    );
    return Math.max(...a) < Math.min(...b) || Math.max(...b) < Math.min(...a);
  });
}

test("squares that overlap only when turned are not apart", () => {
  const left = { x: 0.25, y: 0.5, size: 0.4, angle: 0 };
  expect(apart(left, { ...left, x: 0.7 })).toBe(true);
  expect(apart(left, { ...left, x: 0.7, angle: 45 })).toBe(false);
});

describe.each([3, 4])("with %i monsters", (count) => {
  const layouts = Array.from({ length: 20 }, (_, index) => fearLayout(index + 1, count));

  test("every card has its own layout", () => {
    for (const layout of layouts) expect(layout).toHaveLength(count);
    expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBe(20);
  });

  test("no monster leaves the card", () => {
    const edges = layouts.flat().flatMap(corners).flat();
    expect(Math.min(...edges)).toBeGreaterThan(0);
    expect(Math.max(...edges)).toBeLessThan(1);
  });

  test("monsters never overlap, and differ in size and angle", () => {
    for (const layout of layouts) {
      for (const [index, one] of layout.entries()) {
        for (const other of layout.slice(0, index)) {
          expect(apart(one, other)).toBe(true);
          expect(Math.abs(one.size - other.size)).toBeGreaterThan(0.03);
          expect(Math.abs(one.angle - other.angle)).toBeGreaterThan(5);
        }
      }
    }
  });
});
