import { isolate } from "../isolate.ts";

export const AND = new Intl.ListFormat("fr", { type: "conjunction" });
export const OR = new Intl.ListFormat("fr", { type: "disjunction" });

/** Spelling cannot tell a mute H from an aspirate one, and "de Hugo" is never wrong. */
function elides(text: string): boolean {
  return /^([aeiouœæ]|y[^aeiou])/i.test(text.normalize("NFD"));
}

/** "de Ben", "d’Ana". */
export function de(name: string): string {
  return `${elides(name) ? "d’" : "de "}${isolate(name)}`;
}

/** Zero is singular in French. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count < 2 ? one : many}`;
}

export function quoted(text: string): string {
  return `« ${isolate(text)} »`;
}
