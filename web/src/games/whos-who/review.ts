import type { Asked, Call, Seat, WhosWhoAdvice } from "../../wire/generated.ts";

export type Review = Extract<WhosWhoAdvice, { type: "review" }>;

/** A round that is over. It outlasts the view that it came from. */
export type Ending = { round: number; call: Call; questions: readonly Asked[] };

export type Point = { chance: number } & (
  | { at: "deal" | "call" }
  | { at: "question"; number: number; by: Seat }
);

/** Advice answers the latest view, which may already be of the next round. */
export function reviewOf(
  advice: WhosWhoAdvice | null | undefined,
  { round }: Ending,
): Review | null | undefined {
  if (!advice) return advice;
  return advice.type === "review" && advice.round === round ? advice : null;
}

function endsJudging(asked: Asked | undefined): boolean {
  return (
    asked !== undefined && "words" in asked && (asked.answer === "yes" || asked.answer === "no")
  );
}

/** One seat's chance through the round. It reaches the call only if the coach could follow. */
export function chances(review: Review, { call, questions }: Ending, seat: Seat): Point[] {
  const own = (chance: number): number => (seat === 0 ? chance : 1 - chance);
  const points: Point[] = [{ at: "deal", chance: own(review.start) }];
  for (const [index, { by, verdict }] of review.steps.entries()) {
    if (verdict) points.push({ at: "question", number: index + 1, by, chance: own(verdict.after) });
    else if (endsJudging(questions[index])) return points;
  }
  return [...points, { at: "call", chance: call.winner === seat ? 1 : 0 }];
}
