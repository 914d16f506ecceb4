// The least Who's Who that a peer could host. Sets of faces are bit masks.

export const FACES = 18;
export const EVERYONE = 2 ** FACES - 1;

/** Two different cards, from a die that gives 0 to `sides - 1`. */
export function deal(roll: (sides: number) => number): [number, number] {
  const first = roll(FACES);
  return [first, (first + 1 + roll(FACES - 1)) % FACES];
}

export function isQuestion(faces: unknown): faces is number {
  return typeof faces === "number" && Number.isInteger(faces) && faces > 0 && faces <= EVERYONE;
}

export function fits(faces: number, card: number): boolean {
  return ((faces >> card) & 1) === 1;
}

export function flapsAfter(open: number, faces: number, yes: boolean): number {
  return open & (yes ? faces : ~faces);
}

export function isFound(open: number): boolean {
  return (open & (open - 1)) === 0;
}

/** Every other open flap, which is the question that all contenders are asked. */
export function half(open: number): number {
  let [faces, take] = [0, true];
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    if (take) faces |= rest & -rest;
    take = !take;
  }
  return faces;
}
