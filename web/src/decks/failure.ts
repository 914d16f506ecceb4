import { wordFault } from "../messages/fault.ts";
import type { Messages } from "../messages/index.ts";
import { wordRefusal } from "../messages/refusal.ts";
import type { Failure } from "../wire/api.ts";

export function wordFailure(
  { decks, faults, refusals }: Messages,
  { refusal, fault }: Failure,
  away: string = decks.away,
): string {
  if (fault) return wordFault(faults, fault);
  return refusal ? wordRefusal(refusals, refusal) : away;
}
