import { isolate } from "../isolate.ts";

export const AND = new Intl.ListFormat("de", { type: "conjunction" });
export const OR = new Intl.ListFormat("de", { type: "disjunction" });

export const names = (all: string[]): string => AND.format(all.map(isolate));
export const quoted = (text: string): string => `„${isolate(text)}“`;
export const decimal = (number: number): string => number.toFixed(1).replace(".", ",");
/** Joins the words of a clause, some of which may be missing. */
export const spoken = (...words: string[]): string => words.filter(Boolean).join(" ");
