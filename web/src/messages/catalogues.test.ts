import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deckFeatures } from "../concepts/features.ts";
import { questionOf, statementOf } from "../concepts/statement.ts";
import type { Deck, Question } from "../wire/generated.ts";
import { withClassWords } from "./class-words.ts";
import { withEditorWords } from "./editor-words.ts";
import type { Messages } from "./index.ts";
import { LANGUAGES, loadMessages } from "./languages.ts";
import { withDeckWords, withRoomWords } from "./room-words.ts";

await withClassWords(withRoomWords(withEditorWords(Promise.resolve())));
const en = await withDeckWords(loadMessages("en"));

const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const deck: Deck = read("../../../crates/rules/data/deck.json");
const features = deckFeatures(deck);

/** Every message, with a path such as `print.holds.fearz`. */
function leaves(value: unknown, path = ""): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, part]) =>
    leaves(part, path ? `${path}.${key}` : key),
  );
}

const paths = (words: unknown) => leaves(words).map(([path]) => path);

function expectWhole(words: { language: string }, english: unknown, language: string): void {
  expect(words.language).toBe(language);
  expect(paths(words).sort()).toEqual(paths(english).sort());
  const blank = leaves(words).filter(
    ([, message]) =>
      typeof message !== "function" && !(typeof message === "string" && message.trim()),
  );
  expect(blank).toEqual([]);
}

function exchange({ whosWho }: Messages, question: Question): string[] {
  return [
    whosWho.about(deck).question(statementOf(question, deck)),
    whosWho.about(deck).answer(true, statementOf(question, deck)),
    whosWho.about(deck).answer(false, statementOf(question, deck, false)),
  ];
}

const parts = features.flatMap((feature) => [true, false].map((holds) => ({ ...feature, holds })));
const questions: Question[] = [
  ...parts.map((part) => questionOf([part], "all")),
  ...parts
    .slice(3)
    .flatMap((part, at) =>
      (["all", "any"] as const).map((join) => questionOf([part, parts[at]], join)),
    ),
  { faces: [0] },
  { faces: [0, 1, 2] },
  { not: { faces: [3, 4] } },
];

test("every folder is a language", () => {
  const entries = readdirSync(new URL(".", import.meta.url), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders.sort()).toEqual(LANGUAGES.toSorted());
});

describe.each(LANGUAGES)("%s", (language) => {
  test("has every message", async () => {
    expectWhole(await withDeckWords(loadMessages(language)), en, language);
  });

  test("has a label of its own for each trait of the classic faces", async () => {
    const labels = features.map(
      (await withDeckWords(loadMessages(language))).whosWho.about(deck).feature,
    );
    expect(labels.length).toBeGreaterThan(10);
    expect(new Set(labels).size).toBe(labels.length);
    // A colon is how a trait that the grammar does not know is shown.
    for (const label of labels) expect(label).toMatch(/^[^:_]+$/);
  });

  test("asks and answers about each trait, alone, denied and joined", async () => {
    const messages = await withDeckWords(loadMessages(language));
    const exchanges = questions.map((question) => exchange(messages, question));
    expect(new Set(exchanges.map(([asked]) => asked)).size).toBe(questions.length);
    for (const [at, sentences] of exchanges.entries()) {
      expect(new Set(sentences).size).toBe(3);
      for (const sentence of sentences) {
        expect(sentence).not.toMatch(/^\s*$|undefined|null|\[object|_| {2}/);
        // Only a user's text is isolated, so this would be a trait left as the deck spells it.
        if (!JSON.stringify(questions[at]).includes("faces"))
          expect(sentence).not.toMatch("\u2068");
        if (language !== "en") expect(exchange(en, questions[at])).not.toContain(sentence);
      }
    }
  });
});
