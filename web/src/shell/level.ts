import { recall, remember } from "../ui/storage.ts";
import type { Level } from "../wire/generated.ts";

/** Weakest first. */
export const LEVELS = ["gentle", "clever", "master"] as const;

/** The level last chosen on this device. */
export function recallLevel(): Level {
  return LEVELS.find((level) => level === recall("level")) ?? LEVELS[0];
}

export function rememberLevel(level: Level): void {
  remember("level", level);
}

/** Whether this device last asked for the easy Fearz! game. */
export function recallEasy(): boolean {
  return recall("easy") === "yes";
}

export function rememberEasy(easy: boolean): void {
  remember("easy", easy ? "yes" : "no");
}
