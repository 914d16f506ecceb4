import { both, disc, line, moved, SKY, SUN, shape, tube, WHITE } from "./pen.ts";

/** What is drawn in the air around an animal. Lines have a pale edge, to show on any ground. */

const stroke = (path: string): string => line(path, 7, WHITE) + line(path, 3.4);

const at = (x: number, y: number, size: number, shapes: string, turn = 0): string =>
  moved(`translate(${x} ${y})rotate(${turn})scale(${size})`, shapes);

const STAR = shape("M0-11Q2-2 11 0 2 2 0 11-2 2-11 0-2-2 0-11z", SUN);
const DROP = shape("M0-9Q7 1 5 4a5.5 5.5 0 0 1-10 0Q-7 1 0-9z", SKY);
const FLAKE = tube("M0-9V9M-8-4.5L8 4.5M-8 4.5L8-4.5", 2.4, WHITE);
const ZED = stroke("M-6-6H6L-6 6H6");

export const MARKS = {
  clap: both(stroke("M33 80l-12-7M30 90H16M33 100l-12 7")),
  tears: both(at(20, 42, 1.2, DROP, 80) + at(14, 58, 0.9, DROP, 50)),
  itch: stroke("M62 4l5 6 5-6 5 6 5-6M15 4l-5 8M8 3l-4 7M96 14q1-9 10-8t5 10l-6 6v3m0 9v.1"),
  cold:
    both(stroke("M20 50l-6 7 7 7-7 7 7 7-7 7 6 7")) + at(13, 20, 1, FLAKE) + at(107, 20, 1, FLAKE),
  spray:
    shape("M88 62q-1-12 11-10 7-9 13 1 9 5 3 13 5 11-7 13-7 8-13-1-11-3-7-16z", WHITE) +
    stroke("M74 56l24 2M74 63l28 5M72 70l20 14") +
    at(106, 40, 0.6, DROP, -130) +
    at(108, 94, 0.6, DROP, -50),
  arcs: stroke("M5 20q3-9 11-13M32 6q8 2 12 9"),
  twinkle: at(101, 28, 1.45, STAR),
  zeds: at(98, 24, 0.8, ZED, 10) + at(110, 10, 1, ZED, 10),
  shock: both(stroke("M20 26L8 16M15 43H3M34 10l-5-7M14 60L4 65")),
  thought: disc(96, 30, 3, WHITE) + disc(106, 15, 9, WHITE),
  sweat: at(96, 28, 1.1, DROP, -15),
  stars: both(at(10, 20, 0.8, STAR) + at(14, 84, 0.6, STAR)),
  cards:
    at(53, 86, 1, shape("M-8-11H8v22H-8z", "#b39bff"), -12) +
    at(67, 86, 1, shape("M-8-11H8v22H-8z", "#ff8370"), 12),
};

export const TISSUE =
  shape("M58 47q-14 2-22 14 8 3 7 15 9-5 17 1 1-11 9-15-3-12-11-15z", WHITE) +
  line("M57 52l-8 14M59 54v12", 2);
