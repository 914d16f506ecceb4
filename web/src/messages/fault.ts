import type { DeckFault, PrintWarning } from "../wire/generated.ts";

type Fault = DeckFault | PrintWarning;

/** Words for all that can be wrong with a deck, a file or a kit: a new code fails to compile. */
export type FaultWords = {
  [Code in Fault["code"]]: string | ((fault: Extract<Fault, { code: Code }>) => string);
};

export function wordFault(words: FaultWords, fault: Fault): string {
  // TypeScript cannot see that the entry and the fault have the same code.
  const entry = words[fault.code] as string | ((fault: Fault) => string);
  return typeof entry === "function" ? entry(fault) : entry;
}
