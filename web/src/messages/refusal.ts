import type { Refusal } from "../wire/generated.ts";

/** Words for every code that the server can send, so that a new code fails to compile. */
export type RefusalWords = {
  [Code in Refusal["code"]]: string | ((refusal: Extract<Refusal, { code: Code }>) => string);
};

export function wordRefusal(words: RefusalWords, refusal: Refusal): string {
  // TypeScript cannot see that the entry and the refusal have the same code.
  const entry = words[refusal.code] as string | ((refusal: Refusal) => string);
  return typeof entry === "function" ? entry(refusal) : entry;
}
