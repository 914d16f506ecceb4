import type { Role } from "../games/game.ts";
import type { Messages } from "../messages/index.ts";
import type { Seat } from "../wire/generated.ts";
import type { Sound } from "./recipes.ts";
import { speaker } from "./speaker.ts";
import { hush, say } from "./speech.ts";
import { schedule } from "./synth.ts";

/** How one public event is heard. */
export type Cue = {
  /** Played together. */
  sounds?: readonly Sound[];
  words?: string;
  /** It makes whatever is still being said pointless. */
  interrupts?: boolean;
};

/** One step of a game. Anyone nearby hears a cue, so these views have had their secrets removed. */
export type Change<View, Options, Pack> = {
  /** Null as the game starts. */
  before: Omit<View, "me"> | null;
  view: Omit<View, "me">;
  options: Options;
  pack: Pack;
  role: Role;
  /** Null unless the device is one player's own. */
  seat: Seat | null;
  messages: Messages;
  nameOf: (seat: Seat) => string;
  isComputer: (seat: Seat) => boolean;
};

/** A start in the past would lose its attack. */
const LEAD_SECONDS = 0.02;

/** Plays the cues one after another, and says their words as one speech. */
export function perform(cues: readonly Cue[]): void {
  const out = speaker();
  if (out) {
    let start = out.context.currentTime + LEAD_SECONDS;
    for (const { sounds = [] } of cues) start = schedule(sounds, out, start);
  }
  if (cues.some((cue) => cue.interrupts)) hush();
  const words = cues.flatMap((cue) => cue.words ?? []);
  if (words.length > 0) say(words.join(" "));
}
