// The word tiles of a sentence strip. They come from the game's own sentences, in any language.

const DECOYS = 3;

export function wordsOf(sentence: string): string[] {
  return sentence
    .replace(/[¿?؟\p{Bidi_Control}]/gu, "")
    .trim()
    .split(/\s+/);
}

/**
 * The sentence's words, and a few with which the deck's other questions begin, in alphabetical
 * order, which gives nothing away and stays the same from one try to the next.
 */
export function tilesFor(sentence: string, others: readonly string[], language: string): string[] {
  const words = wordsOf(sentence);
  const uses = new Map<string, number>();
  // A question's last word is its subject matter, which would be no temptation.
  for (const word of others.flatMap((other) => wordsOf(other).slice(0, -1).slice(0, 3)))
    if (!words.includes(word)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const decoys = [...uses].sort(([, a], [, b]) => b - a).slice(0, DECOYS);
  return [...words, ...decoys.map(([word]) => word)].sort(new Intl.Collator(language).compare);
}
