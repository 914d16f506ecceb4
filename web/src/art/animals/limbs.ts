import type { Animal } from "./heads.ts";
import { both, disc, flat, flipped, line, moved, oval, shape, tube, WHITE } from "./pen.ts";

/** Hands are white on every animal, so that they show against any fur, and in greyscale. */
const HANDS = {
  fist: disc(0, 0, 7, WHITE),
  open:
    tube("M0 0l-6-10M0 0v-13M0 0l6-10M0 2l10-2", 4.5, WHITE) +
    disc(0, 0, 7, WHITE) +
    line("M0 0l-6-10M0 0v-13M0 0l6-10M0 2l10-2", 4.5, WHITE),
  flat: shape("M-7 4V-9q0-6 6-6t6 6v4q7-2 5 4L5 6q-7 5-12-2z", WHITE) + line("M-1-14v7", 2),
  claw:
    disc(0, 0, 7, WHITE) +
    ["M-5-2q-3-7 0-12", "M5-2q-2-7 2-11", "M0-3q-2-8 1-13"]
      .map((finger) => tube(finger, 3, WHITE))
      .join("") +
    flat(disc(0, 0, 5.5, WHITE)),
  finger: tube("M0 0v-15", 4.5, WHITE) + disc(0, 0, 7, WHITE) + line("M0 0v-15", 4.5, WHITE),
};

/** A left arm, from the shoulder by way of `bend` to the hand. A right arm is its reflection. */
export type Arm = {
  bend: [x: number, y: number];
  hand: [x: number, y: number];
  shape?: keyof typeof HANDS;
  /** Degrees clockwise from fingers up. */
  turn?: number;
  size?: number;
};

export function arm(
  animal: Animal,
  { bend, hand, shape = "fist", turn = 0, size = 1 }: Arm,
): string {
  return (
    tube(`M44 79Q${bend} ${hand}`, 7, animal.limbs ?? animal.fur) +
    moved(`translate(${hand})rotate(${turn})scale(${size})`, HANDS[shape])
  );
}

const standing = (fur: string): string => tube("M51 98v10h-6", 8, fur);
const kicking = (fur: string): string => tube("M51 98l-16 5-3-6", 8, fur);

const LEGS = {
  stand: (fur) => both(standing(fur)),
  kick: (fur) => kicking(fur) + flipped(standing(fur)),
  jump: (fur) => both(kicking(fur)),
  knock: (fur) => both(tube("M50 96l4 7-9 7h-4", 7, fur)),
  crossed: (fur) => both(tube("M50 98l-17 6 30 6", 8, fur)),
} satisfies Record<string, (fur: string) => string>;

export type Legs = keyof typeof LEGS;

export function trunk(animal: Animal, legs: Legs = "stand"): string {
  return (
    (animal.tail ?? "") +
    LEGS[legs](animal.limbs ?? animal.fur) +
    shape("M46 68q-8 14-6 25 2 11 20 11t20-11q2-11-6-25z", animal.fur) +
    flat(oval(60, 89, 12, 12, animal.belly))
  );
}
