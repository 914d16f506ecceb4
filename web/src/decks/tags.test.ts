import { expect, test } from "vitest";
import { loadMessages } from "../messages/languages.ts";
import { withDeckWords } from "../messages/room-words.ts";
import { addTag, deleteTag, readTag, renameTag, tagsOf, toggleTag } from "./tags.ts";
import type { Work } from "./work.ts";

const en = await withDeckWords(loadMessages("en"));

const { whosWho } = en;

const work: Work = {
  title: "",
  people: [
    { id: "a", name: "Ana", traits: { hair: "red", pets: ["cat", "dog"], hat: true } },
    { id: "b", name: "Ben", traits: { hair: "black" } },
  ],
};
const traits = (work: Work | null): unknown => work?.people.map(({ traits }) => traits);
const red = { trait: "hair", word: "red" };
const cat = { trait: "pets", word: "cat" };

test("each word of a column is a tag", () => {
  expect(tagsOf(work).map(({ trait, word }) => word ?? trait)).toEqual([
    "red",
    "black",
    "cat",
    "dog",
    "hat",
  ]);
});

test("a word replaces a word, and joins a list", () => {
  const changed = toggleTag(toggleTag(toggleTag(work, "b", red), "b", cat), "a", cat);
  expect(traits(changed)).toEqual([
    { hair: "red", pets: ["dog"], hat: true },
    { hair: "red", pets: ["cat"] },
  ]);
});

test.each(["doctor", "constructor", "__proto__"])("%s is kept until it is deleted", (trait) => {
  const tag = { trait, word: null };
  expect(tagsOf(addTag(work, tag))).toContainEqual(tag);
  expect(deleteTag(addTag(work, tag), tag)).toEqual(work);
});

test("renaming never runs two things together", () => {
  expect(renameTag(work, red, { trait: "hair", word: "black" })).toBeNull();
  expect(renameTag(work, red, { trait: "hat", word: "red" })).toBeNull();
  expect(traits(renameTag(work, red, { trait: "fur", word: "ginger" }))).toEqual([
    { fur: "ginger", pets: ["cat", "dog"], hat: true },
    { fur: "black" },
  ]);
});

test.each([
  [" Long  Hair", { trait: "long_hair", word: null }],
  ["girl", { trait: "gender", word: "girl" }],
  ["Plays chess", { trait: "plays_chess", word: null }],
  ["Pets: Fish", { trait: "pets", word: "fish" }],
  ["hair", red],
  [" : x", null],
])("typing %j means %j", (typed, tag) => {
  expect(readTag(work, typed, whosWho.about({ characters: [] }).feature)).toEqual(tag);
});
