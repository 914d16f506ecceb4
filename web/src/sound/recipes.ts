import type { Choice } from "../wire/generated.ts";

/** One strand of a sound. Times are in seconds, and a list of hertz is glided through evenly. */
export type Part = {
  at: number;
  lasts: number;
  gain: number;
  wave: "sine" | "triangle" | "sawtooth" | "noise";
  /** The pitch, or the middle of a noise's band. */
  hertz: readonly number[];
  /** How far through it is loudest. Without this it is struck, and dies away. */
  swell?: number;
  /** A resonance that turns a buzz into a vowel. */
  mouth?: readonly number[];
  wobble?: readonly [perSecond: number, cents: number];
};

export type Sound =
  | Choice
  | "deal"
  | "flip"
  | "flap"
  | "yes"
  | "no"
  | "turn"
  | "breath"
  | "right"
  | "wrong"
  | "round"
  | "game"
  | "knock"
  | "arrival";

const [G4, C5, D5, E5, G5, A5, C6, E6, G6] = [392, 523, 587, 659, 784, 880, 1047, 1319, 1568];

function tone(at: number, lasts: number, gain: number, ...hertz: number[]): Part {
  return { at, lasts, gain, wave: "sine", hertz };
}

function hiss(at: number, lasts: number, gain: number, ...hertz: number[]): Part {
  return { at, lasts, gain, wave: "noise", hertz };
}

function voice(at: number, lasts: number, hertz: number[], mouth: number[]): Part {
  return { at, lasts, gain: 0.12, wave: "sawtooth", hertz, mouth, swell: 0.25 };
}

/** A toy xylophone's bar. */
function bar(at: number, hertz: number, lasts = 0.4, gain = 0.2): Part[] {
  return [tone(at, lasts, gain, hertz), tone(at, lasts / 3, gain / 4, hertz * 3)];
}

function wood(at: number, hertz: number): Part[] {
  return [tone(at, 0.11, 0.26, hertz, hertz * 0.7), hiss(at, 0.04, 0.25, hertz * 3)];
}

export const RECIPES: Record<Sound, readonly Part[]> = {
  clap: [0, 0.16, 0.32, 0.48].flatMap((at) => [
    hiss(at, 0.02, 0.35, 1100),
    hiss(at + 0.012, 0.12, 0.7, 1400, 1100),
  ]),
  // A slide whistle ducks, and then peeps out.
  hide: [
    { ...tone(0, 0.36, 0.16, 1100, 800, 300), swell: 0.15 },
    tone(0.52, 0.14, 0.18, 700, 1100),
  ],
  laugh: [520, 490, 450, 410, 380].map((hertz, ha) =>
    voice(ha * 0.13, 0.1, [hertz, hertz * 1.1, hertz * 0.9], [1400, 1100]),
  ),
  scratch: [0, 1, 2, 3, 4, 5].map((stroke) => ({
    ...hiss(stroke * 0.11, 0.09, 0.25, ...(stroke % 2 ? [3400, 2200] : [2000, 3200])),
    swell: 0.5,
  })),
  shiver: [
    { ...tone(0, 0.7, 0.16, 440, 400, 370), wave: "triangle", swell: 0.2, wobble: [15, 220] },
  ],
  sneeze: [
    voice(0, 0.17, [330, 400], [900, 1200]),
    voice(0.24, 0.22, [390, 540], [1000, 1400]),
    hiss(0.54, 0.2, 0.45, 3600, 1800),
    voice(0.6, 0.2, [620, 320], [900, 450]),
  ],
  // A raspberry.
  tongue: [{ ...voice(0, 0.5, [130, 105, 150], [700, 1000, 600]), wobble: [27, 600] }],
  // "Yoo-hoo!"
  wave: [
    { ...tone(0, 0.24, 0.16, 620, A5, A5, A5), swell: 0.3 },
    { ...tone(0.27, 0.38, 0.16, 760, 740, 730), swell: 0.2, wobble: [7, 45] },
  ],
  wink: [tone(0, 0.07, 0.16, 600, 1500), tone(0.08, 0.4, 0.14, 2093), tone(0.08, 0.2, 0.04, 3136)],
  yawn: [voice(0, 1, [260, 390, 340, 240, 180], [600, 1200, 1000, 650, 400])],
  // A cartoon's "eek", with no rasp in it.
  scream: [
    {
      ...tone(0, 0.55, 0.15, 600, 1150, 1200, 1000),
      wave: "triangle",
      swell: 0.2,
      wobble: [10, 90],
    },
  ],
  // A contented hum.
  pass: [{ ...tone(0, 0.45, 0.11, 330, 330, G4, G4), wave: "triangle", swell: 0.4 }],

  deal: [0, 1, 2, 3, 4].map((card) => hiss(card * 0.075, 0.08, 0.45, 1500 + card * 250, 3000)),
  flip: [{ ...hiss(0, 0.13, 0.22, 700, 2600), swell: 0.7 }, tone(0.12, 0.07, 0.14, 420, 300)],
  flap: [...wood(0, 640), tone(0.06, 0.06, 0.1, 760, 600)],
  yes: [...bar(0, E5, 0.25), ...bar(0.11, A5)],
  no: [...bar(0, G4, 0.25), ...bar(0.15, 330)],
  turn: [...bar(0, C6, 0.2, 0.14), ...bar(0.14, C6, 0.55, 0.16)],
  // A drum roll, and a gasp.
  breath: [
    ...Array.from({ length: 11 }, (_, beat) =>
      tone(beat * 0.06, 0.06, 0.08 + beat / 120, 190, 140),
    ),
    { ...hiss(0.68, 0.34, 0.14, 900, 2200), swell: 0.8 },
  ],
  right: [C5, E5, G5, C6].flatMap((hertz, note) => bar(note * 0.075, hertz, 0.35, 0.17)),
  // A muted trumpet's shrug.
  wrong: [
    voice(0, 0.2, [294, 285], [450, 1000, 500]),
    { ...voice(0.23, 0.42, [262, 233], [450, 950, 400]), wobble: [6, 40] },
  ],
  round: [
    ...bar(0, G5),
    ...bar(0.13, E5),
    ...bar(0.26, G5),
    ...bar(0.42, C6, 0.6),
    ...bar(0.42, E5, 0.6, 0.1),
  ],
  game: [
    ...[G4, C5, E5, G5].flatMap((hertz, note) => bar(note * 0.12, hertz)),
    ...bar(0.6, E5),
    ...[C5, G5, C6].flatMap((hertz) => bar(0.75, hertz, 0.9, 0.11)),
    ...[E6, G6, 2093].map((hertz, note) => tone(0.95 + note * 0.1, 0.5, 0.07, hertz)),
  ],
  knock: [0, 0.17, 0.34].flatMap((at) => wood(at, 300)),
  // A bubble pops up.
  arrival: [tone(0, 0.12, 0.22, 300, 700), ...bar(0.1, D5, 0.3, 0.15)],
};
