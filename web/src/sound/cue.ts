import type { Sound } from "./recipes.ts";
import { speaker } from "./speaker.ts";
import { say, stopSpeech } from "./speech.ts";
import { schedule } from "./synth.ts";

/** How one public event is heard. */
export type Cue = {
  /** Played together. */
  sounds?: readonly Sound[];
  words?: string;
  /** That of the words, if it may not be the page's. */
  language?: string;
  /** It makes whatever is still being said pointless. */
  interrupts?: boolean;
};

/** Sounds start slightly ahead, because one scheduled in the past would lose its beginning. */
const LEAD_SECONDS = 0.02;

/** Plays the cues one after another, and says their words as one speech for each language. */
export function perform(cues: readonly Cue[]): void {
  const out = speaker();
  if (out) {
    let start = out.context.currentTime + LEAD_SECONDS;
    for (const { sounds = [] } of cues) start = schedule(sounds, out, start);
  }
  if (cues.some((cue) => cue.interrupts)) stopSpeech();
  const speeches: { words: string; language: string }[] = [];
  for (const { words, language = document.documentElement.lang } of cues) {
    const last = speeches.at(-1);
    if (words && last?.language === language) last.words += ` ${words}`;
    else if (words) speeches.push({ words, language });
  }
  for (const { words, language } of speeches) say(words, language);
}
