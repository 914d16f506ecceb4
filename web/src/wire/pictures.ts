// A deck has pictures on its cards, and in the reactions that it rewords for Fearz!
import type { Reaction, Reworded, Wording } from "./generated.ts";

export function reactionsOf(wording: Wording | undefined): [Reaction, Reworded][] {
  return Object.entries(wording?.reactions ?? {}) as [Reaction, Reworded][];
}

export function picturesOf(cards: { picture?: string }[], wording: Wording | undefined): string[] {
  return [...cards, ...Object.values(wording?.reactions ?? {})].flatMap((one) => one.picture ?? []);
}

/** With each reaction's picture exchanged. */
export function withReactionPictures(
  wording: Wording | undefined,
  exchange: (picture: string) => string | undefined,
): Wording | undefined {
  if (!wording?.reactions) return wording;
  const reactions = reactionsOf(wording).map(([id, { words, picture }]) => [
    id,
    { words, picture: picture && exchange(picture) },
  ]);
  return { ...wording, reactions: Object.fromEntries(reactions) };
}
