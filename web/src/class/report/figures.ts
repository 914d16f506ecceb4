import type { ReportedQuestion, Slip } from "../../wire/generated.ts";

/** From 0, for a question that rules nobody out, to 1 for the most even split that there can be. */
export function evenness({ split }: Pick<ReportedQuestion, "split">): number | null {
  if (!split) return null;
  const half = Math.floor((split[0] + split[1]) / 2);
  return half > 0 ? Math.min(...split) / half : null;
}

export function meanEvenness(questions: readonly ReportedQuestion[]): number | null {
  const all = questions.flatMap((question) => evenness(question) ?? []);
  return all.length > 0 ? all.reduce((sum, one) => sum + one) / all.length : null;
}

/** Each kind of slip with the questions that have it, the commonest first. */
export function commonestSlips(
  questions: readonly ReportedQuestion[],
): [Slip, ReportedQuestion[]][] {
  const found = new Map<Slip, ReportedQuestion[]>();
  for (const question of questions)
    for (const slip of question.correction?.slips ?? [])
      found.set(slip, found.get(slip)?.concat(question) ?? [question]);
  return [...found].sort(([, a], [, b]) => b.length - a.length);
}
