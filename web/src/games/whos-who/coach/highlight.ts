import type { Asked, Face, Question, Seat } from "../../../wire/generated.ts";

export type Highlight = { by: Seat; question: Question; fallen: Face[] };

/** The question of one seat's that ruled out the most faces, if any ruled out one. */
export function highlightOf(
  questions: readonly Asked[],
  by: Seat,
  faces: number,
): Highlight | null {
  let left = Array.from({ length: faces }, (_, face) => face);
  let best: Highlight | null = null;
  for (const asked of questions) {
    if (asked.by !== by || !("question" in asked) || asked.answer === null) continue;
    const falls = (face: Face): boolean => asked.fits.includes(face) !== (asked.answer === "yes");
    const fallen = left.filter(falls);
    left = left.filter((face) => !falls(face));
    if (fallen.length > (best?.fallen.length ?? 0)) best = { by, question: asked.question, fallen };
  }
  return best;
}
