import { both, CREAM, disc, flat, INK, line, oval, SUN, shape, tube, WHITE } from "./pen.ts";

/** All animals have their eyes and mouth in the same places, so that any can make any face. */
export type Animal = {
  fur: string;
  belly: string;
  head: string;
  nose: string;
  /** Arms and legs, where they differ from the fur. */
  limbs?: string;
  /** The colour of a shut eye, where ink would not show. */
  lashes?: string;
  tail?: string;
};

const ROSE = "#ffb3c7";
const SLATE = "#574b7a";
const BROWN = "#a9683f";

const round = (fur: string): string => oval(60, 46, 32, 28, fur);
const muzzle = (colour = CREAM): string => flat(oval(60, 59, 18, 13, colour));
const ears = (x: number, y: number, radius: number, fur: string, inside: string): string =>
  both(disc(x, y, radius, fur) + flat(disc(x, y, radius * 0.55, inside)));
const pointedEars = (fur: string, inside: string): string =>
  both(shape("M30 38Q24 18 29 6q16 3 25 16z", fur) + flat(shape("M34 28l-1-15 13 9z", inside)));
const curl = (fur: string): string => tube("M76 98q22 4 21-14 0-7 6-8", 6, fur);
const button = (colour = INK): string => flat(shape("M55 50q5-3 10 0-1 5-5 5t-5-5z", colour));
const BEAK = shape("M54 48q6-4 12 0l-6 8z", "#ff9f43");
const WHISKERS = both(line("M33 52l-12-2M33 58l-11 3", 2));

export const ANIMALS = {
  fox: {
    fur: "#ff8a3d",
    belly: CREAM,
    head:
      pointedEars("#ff8a3d", SLATE) +
      shape(
        "M60 18C40 18 30 29 29 42l-9 12q12 20 40 20t40-20l-9-12c-1-13-11-24-31-24z",
        "#ff8a3d",
      ) +
      flat(shape("M23 54q24-8 37-3 13-5 37 3-11 18-37 18T23 54z", CREAM)),
    nose: button(),
    tail:
      shape("M74 102q34 6 32-30-24 2-32 18z", "#ff8a3d") +
      shape("M93 75l13-3 0 14q-10-2-13-11z", CREAM),
  },
  panda: {
    fur: WHITE,
    belly: "#ebe6f7",
    limbs: SLATE,
    lashes: WHITE,
    head: both(disc(34, 22, 11, SLATE)) + round(WHITE) + both(flat(oval(46, 41, 12, 12.5, SLATE))),
    nose: button(),
  },
  frog: {
    fur: "#7ed957",
    belly: "#e6f9c4",
    head: shape(
      "M32 42C26 16 56 14 60 31c4-17 34-15 28 11q9 6 8 15C94 70 78 74 60 74S26 70 24 57q-1-9 8-15z",
      "#7ed957",
    ),
    nose: both(flat(disc(56.5, 51, 1.3, INK))),
  },
  lion: {
    fur: SUN,
    belly: CREAM,
    head:
      shape(
        "M60 9q13-8 21 4 15-1 16 14 11 8 4 21 5 14-8 20-3 14-18 11-15 8-30 0-15 3-18-11-13-6-8-20-7-13 4-21 1-15 16-14 8-12 21-4z",
        "#d9742b",
      ) +
      both(disc(37, 25, 7, SUN)) +
      oval(60, 47, 29, 27, SUN) +
      muzzle(),
    nose: button(BROWN),
    tail: curl(SUN) + disc(104, 75, 6, "#d9742b"),
  },
  cat: {
    fur: "#b8b0d9",
    belly: CREAM,
    head:
      pointedEars("#b8b0d9", ROSE) +
      round("#b8b0d9") +
      muzzle() +
      line("M53 21v6M60 20v8M67 21v6", 3, "#8378b3") +
      WHISKERS,
    nose: button("#ff6f91"),
    tail: curl("#b8b0d9"),
  },
  dog: {
    fur: "#f0cc94",
    belly: CREAM,
    head:
      round("#f0cc94") +
      flat(oval(73, 39, 12, 13, "#d39a5b")) +
      muzzle() +
      both(shape("M42 21C26 15 15 36 17 52q6 11 14 0 4-20 11-31z", BROWN)),
    nose: flat(oval(60, 51, 6, 4.2, INK)),
    tail: tube("M76 98q16 0 19-14", 6, BROWN),
  },
  rabbit: {
    fur: "#fdeef3",
    belly: WHITE,
    head:
      both(
        shape("M42 30C30 14 33 2 42 2s15 12 13 26z", "#fdeef3") + line("M42 9q0 7 5 15", 5, ROSE),
      ) +
      oval(60, 48, 31, 26, "#fdeef3") +
      WHISKERS,
    nose: button("#ff6f91"),
    tail: disc(83, 98, 7, WHITE),
  },
  owl: {
    fur: "#b57b52",
    belly: "#f5dcb4",
    head:
      shape("M30 34l-4-22 19 8q15-5 30 0l19-8-4 22c8 24-6 40-30 40S22 58 30 34z", "#b57b52") +
      flat(both(disc(47, 41, 14.5, "#f5dcb4")) + oval(60, 58, 17, 13, "#f5dcb4")),
    nose: BEAK,
  },
  penguin: {
    fur: SLATE,
    belly: WHITE,
    head:
      line("M60 18q-1-7-6-9M61 18q1-7 7-8") +
      round(SLATE) +
      flat(shape("M60 35C54 20 33 25 34 46q0 26 26 26t26-26c1-21-20-26-26-11z", WHITE)),
    nose: BEAK,
  },
  monkey: {
    fur: BROWN,
    belly: "#ffdcb0",
    head:
      ears(26, 46, 10, BROWN, "#ffdcb0") +
      shape("M54 20q2-10 9-10-2 4 0 6 3-4 7-3l-3 8z", BROWN) +
      round(BROWN) +
      flat(both(disc(48, 40, 13, "#ffdcb0")) + oval(60, 57, 24, 15, "#ffdcb0")),
    nose: both(flat(disc(57, 51, 1.5, INK))),
    tail: tube("M76 98q26 4 26-14 0-9-8-7", 5, BROWN),
  },
  koala: {
    fur: "#b4c0cf",
    belly: "#f1f4f8",
    head: ears(29, 27, 15, "#b4c0cf", "#f1f4f8") + round("#b4c0cf"),
    nose: flat(oval(60, 47, 5.5, 8, INK)),
  },
  tiger: {
    fur: "#ffa53d",
    belly: CREAM,
    head:
      ears(35, 23, 9, "#ffa53d", CREAM) +
      round("#ffa53d") +
      muzzle() +
      flat(
        shape("M56 19l4 12 4-12z", INK) +
          both(shape("M46 21l6 7-1-9zM29 41l9 4-10 3zM29 52l9 1-7 6z", INK)),
      ),
    nose: button("#ff6f91"),
    tail: curl("#ffa53d") + line("M87 94l2 7M93 87l7 2"),
  },
} satisfies Record<string, Animal>;

/** Each reaction's card and button has a cub of its own colour, so that a child finds it at once. */
const CUBS = new Map([
  ["clap", "#ffb35c"],
  ["hide", "#b39bff"],
  ["scratch", "#c9966b"],
  ["scream", "#ff9c8c"],
  ["shiver", "#8fd6ff"],
  ["sneeze", "#a5e06e"],
  ["tongue", "#6fe0cf"],
  ["wave", "#ff8370"],
  ["wink", "#ffb3d4"],
  ["yawn", "#b4c0cf"],
  ["pass", CREAM],
]);

/** A player's animal by its id, or else a cub, which is nobody's: that of a reaction, by its id. */
export function animalOf(id: string): Animal {
  const fur = CUBS.get(id) ?? "#ffd966";
  const cub = { fur, belly: CREAM, head: ears(35, 23, 9, fur, CREAM) + round(fur), nose: button() };
  return new Map<string, Animal>(Object.entries(ANIMALS)).get(id) ?? cub;
}
