import type { Animal } from "./heads.ts";
import { both, disc, flat, flipped, INK, line, oval, PINK, shape, WHITE } from "./pen.ts";

type Eye = (lashes: string) => string;

function open(x: number, y: number, pupil = 4.3, radius = 8): Eye {
  const shine = disc(48.6 + x, 38.6 + y, pupil / 3, WHITE);
  return () => disc(47, 40, radius, WHITE) + flat(disc(47 + x, 40 + y, pupil, INK) + shine);
}

/** Each is the left eye. The right one is its reflection. */
const EYES = {
  open: open(1, 1),
  wide: open(1, 0, 2.4, 10.5),
  crossed: open(3.4, 1),
  upIn: open(2.5, -2.5),
  upOut: open(-2.5, -2.5),
  inward: open(3, 0),
  outward: open(-3, 0),
  down: open(1.5, 3),
  happy: (lashes) => line("M39 43q8-12 16 0", 4, lashes),
  shut: (lashes) => line("M39 39q8 9 16 0", 4, lashes),
  squeezed: (lashes) => line("M40 34l13 6-13 5", 4, lashes),
  worried: (lashes) => open(1, 1, 3.2)(lashes) + line("M38 29l14-5"),
} satisfies Record<string, Eye>;

const gape = (path: string, y: number): string => shape(path, INK) + flat(oval(60, y, 7, 4, PINK));

const MOUTHS = {
  smile: line("M51 59q9 8 18 0"),
  grin: gape("M48 58q12 3 24 0-1 13-12 13T48 58z", 66),
  roar: `${gape("M41 54q19 5 38 0-1 25-19 25T41 54z", 73)}${flat(shape("M45 57q15 3 30 0l-1 5H46z", WHITE))}`,
  scream: gape("M48 58q12-8 24 0l2 20q-14 9-28 0z", 77),
  yawn: oval(60, 66, 10, 12, INK) + flat(oval(60, 72, 6, 4, PINK)),
  chatter: `<rect x="43" y="56" width="34" height="14" rx="5" fill="${WHITE}"/>${line("M44 63h32M52 57v12M60 57v12M68 57v12", 2)}`,
  tongue:
    shape("M49 58v18a11 12 0 0 0 22 0V58z", PINK) +
    line("M60 60v16", 2.5) +
    line("M44 57q16 4 32 0", 4),
  smirk: line("M50 61q12 7 22-5"),
  wobbly: line("M49 63q3-5 6-1t5 0 5 0 6 0"),
  small: oval(60, 62, 3, 3.5, INK),
  puffed: both(line("M50 54q6 7 0 14")) + line("M54 61h12"),
  none: "",
};

export type Face = {
  eyes: keyof typeof EYES;
  /** The right eye, where it differs. */
  other?: keyof typeof EYES;
  mouth: keyof typeof MOUTHS;
};

const CHEEKS = both(`<g opacity=".55">${flat(oval(37, 54, 5, 3, PINK))}</g>`);

export function headWith(animal: Animal, { eyes, other = eyes, mouth }: Face): string {
  const lashes = animal.lashes ?? INK;
  const pair = EYES[eyes](lashes) + flipped(EYES[other](lashes));
  return animal.head + CHEEKS + pair + MOUTHS[mouth] + animal.nose;
}
