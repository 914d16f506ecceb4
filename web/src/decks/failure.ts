import type { Messages } from "../messages/index.ts";
import { wordRefusal } from "../messages/refusal.ts";
import type { Failure } from "../wire/api.ts";

export function wordFailure(
  { decks, refusals }: Messages,
  { refusal, fault }: Failure,
  away: string = decks.away,
): string {
  if (fault) return decks.fault(fault);
  return refusal ? wordRefusal(refusals, refusal) : away;
}
