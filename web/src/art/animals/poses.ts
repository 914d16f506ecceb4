import type { Face } from "./faces.ts";
import type { Arm, Legs } from "./limbs.ts";
import { MARKS, TISSUE } from "./marks.ts";

export type Part = "body" | "head" | "left" | "right" | "marks";

/** As it stands, a pose says all that it has to say. Its motion only adds to that. */
export type Pose = Face & {
  left: Arm;
  /** Where it is not the left arm's reflection. */
  right?: Arm;
  legs?: Legs;
  /** The head's lean, in degrees clockwise. */
  tilt?: number;
  /** What is pressed to the face. */
  held?: string;
  marks?: string;
  /** Seconds for each part in `swing` to reach its CSS transform and come back. */
  beat: number;
  swing: Partial<Record<Part, string>>;
};

const DOWN: Arm = { bend: [36, 84], hand: [34, 94] };
const HIP: Arm = { bend: [22, 86], hand: [40, 94] };
const UP: Arm = { bend: [24, 72], hand: [16, 52], shape: "open", turn: -20 };

/** By the protocol's `Choice`. */
export const REACTIONS = {
  clap: {
    eyes: "open",
    mouth: "grin",
    left: { bend: [30, 102], hand: [50, 94], shape: "flat", turn: 14, size: 1.25 },
    marks: MARKS.clap,
    beat: 0.42,
    swing: {
      body: "translateY(-3%)",
      left: "translateX(-13%) rotate(-14deg)",
      right: "translateX(13%) rotate(14deg)",
      marks: "scale(0.8)",
    },
  },
  hide: {
    eyes: "squeezed",
    mouth: "wobbly",
    left: { bend: [20, 68], hand: [45, 44], shape: "open", turn: 20, size: 1.3 },
    legs: "knock",
    beat: 1.1,
    swing: { body: "scale(1.06, 0.8) rotate(-5deg)" },
  },
  laugh: {
    eyes: "happy",
    mouth: "roar",
    left: { bend: [26, 90], hand: [46, 94] },
    legs: "kick",
    tilt: -8,
    marks: MARKS.tears,
    beat: 0.45,
    swing: { body: "rotate(9deg) translateY(-4%)", marks: "scale(1.12)" },
  },
  scratch: {
    eyes: "upOut",
    other: "upIn",
    mouth: "smirk",
    left: { bend: [-6, 36], hand: [36, 12], shape: "claw", turn: 150, size: 1.2 },
    right: HIP,
    tilt: 8,
    marks: MARKS.itch,
    beat: 0.3,
    swing: { left: "translateX(7%)", head: "rotate(-3deg)" },
  },
  shiver: {
    eyes: "worried",
    mouth: "chatter",
    left: { bend: [36, 100], hand: [74, 82] },
    legs: "knock",
    marks: MARKS.cold,
    beat: 0.14,
    swing: { body: "translateX(4%)" },
  },
  sneeze: {
    eyes: "squeezed",
    mouth: "none",
    left: { bend: [22, 84], hand: [40, 66] },
    right: DOWN,
    legs: "kick",
    tilt: 10,
    held: TISSUE,
    marks: MARKS.spray,
    beat: 1.1,
    swing: { body: "rotate(-16deg) scale(0.96, 1.06)", marks: "scale(0)" },
  },
  tongue: {
    eyes: "crossed",
    mouth: "tongue",
    left: HIP,
    beat: 0.6,
    swing: { body: "rotate(-6deg)", head: "rotate(16deg) scale(1.12)" },
  },
  wave: {
    eyes: "open",
    mouth: "smile",
    left: { bend: [16, 70], hand: [19, 32], shape: "open", turn: -8, size: 1.35 },
    right: DOWN,
    tilt: 7,
    marks: MARKS.arcs,
    beat: 0.5,
    swing: { left: "rotate(-26deg)", body: "rotate(4deg)" },
  },
  wink: {
    eyes: "open",
    other: "happy",
    mouth: "smirk",
    left: HIP,
    tilt: 9,
    marks: MARKS.twinkle,
    beat: 0.9,
    swing: { body: "rotate(7deg)", head: "scale(1.12)", marks: "scale(0.85)" },
  },
  yawn: {
    eyes: "shut",
    mouth: "yawn",
    left: { bend: [14, 64], hand: [15, 24] },
    right: { bend: [24, 92], hand: [44, 76], shape: "flat", turn: 35 },
    tilt: -7,
    marks: MARKS.zeds,
    beat: 2,
    swing: { body: "scale(0.94, 1.1) rotate(-5deg)", marks: "translateY(-5%)" },
  },
  scream: {
    eyes: "wide",
    mouth: "scream",
    left: { bend: [24, 90], hand: [32, 64], shape: "flat", turn: -12, size: 1.1 },
    legs: "jump",
    marks: MARKS.shock,
    beat: 0.5,
    swing: { body: "translateY(-9%)", head: "scale(1.14)", marks: "scale(1.1)" },
  },
  pass: {
    eyes: "shut",
    mouth: "smile",
    left: { bend: [36, 96], hand: [26, 94] },
    legs: "crossed",
    beat: 2.2,
    swing: { body: "scale(1.03)" },
  },
} satisfies Record<string, Pose>;

export const POSES = {
  ...REACTIONS,
  idle: { eyes: "open", mouth: "smile", left: DOWN, beat: 1, swing: {} },
  look: {
    eyes: "down",
    mouth: "small",
    left: { bend: [32, 94], hand: [44, 94] },
    marks: MARKS.cards,
    beat: 1.5,
    swing: { head: "rotate(7deg)" },
  },
  think: {
    eyes: "upIn",
    other: "upOut",
    mouth: "smirk",
    left: { bend: [28, 98], hand: [48, 79], shape: "finger", turn: 15, size: 0.9 },
    right: HIP,
    marks: MARKS.thought,
    // Still, so that ten thinkers take no eye from the card.
    beat: 1,
    swing: {},
  },
  point: {
    eyes: "inward",
    other: "outward",
    mouth: "grin",
    left: HIP,
    right: { bend: [30, 80], hand: [24, 76], shape: "finger", turn: -84, size: 1.15 },
    beat: 0.4,
    swing: { body: "rotate(6deg)", right: "translateX(4%)" },
  },
  breath: {
    eyes: "wide",
    mouth: "puffed",
    left: { bend: [34, 94], hand: [53, 84] },
    legs: "knock",
    marks: MARKS.sweat,
    beat: 2.4,
    swing: { head: "scale(1.2)" },
  },
  worry: {
    eyes: "worried",
    mouth: "wobbly",
    left: { bend: [32, 92], hand: [50, 76] },
    legs: "knock",
    marks: MARKS.sweat,
    beat: 0.5,
    swing: { body: "rotate(-3deg)" },
  },
  cheer: {
    eyes: "happy",
    mouth: "grin",
    left: UP,
    legs: "jump",
    marks: MARKS.stars,
    beat: 0.55,
    swing: { body: "translateY(-11%)", left: "rotate(10deg)", right: "rotate(-10deg)" },
  },
  shrug: {
    eyes: "crossed",
    mouth: "grin",
    left: { bend: [30, 94], hand: [19, 78], shape: "open", turn: -60 },
    legs: "kick",
    tilt: -12,
    beat: 0.8,
    swing: { body: "rotate(10deg)", head: "rotate(18deg)" },
  },
  sleep: {
    eyes: "shut",
    mouth: "small",
    left: DOWN,
    tilt: 14,
    marks: MARKS.zeds,
    beat: 1,
    swing: {},
  },
} satisfies Record<string, Pose>;

export type PoseName = keyof typeof POSES;
