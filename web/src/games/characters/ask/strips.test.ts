import { expect, test } from "vitest";
import { tilesFor, wordsOf } from "./strips.ts";

test("a sentence loses its marks, and keeps elisions whole", () => {
  expect(wordsOf("Does it have wings?")).toEqual(["Does", "it", "have", "wings"]);
  expect(wordsOf("¿Tiene \u2068alas\u2069?")).toEqual(["Tiene", "alas"]);
  expect(wordsOf("Est-ce qu’il vole\u202f?")).toEqual(["Est-ce", "qu’il", "vole"]);
});

test("the tiles are the sentence's words and the commonest openings of other questions", () => {
  const others = [
    "Can it fly?",
    "Can it swim?",
    "Is it big?",
    "Does it eat grass?",
    "Is it a pet?",
  ];
  expect(tilesFor("Does it have wings?", others, "en")).toEqual([
    "Can",
    "Does",
    "eat",
    "have",
    "Is",
    "it",
    "wings",
  ]);
});

test("a word that is needed twice has two tiles", () => {
  expect(tilesFor("Is it a cat or a dog?", [], "en").filter((tile) => tile === "a")).toHaveLength(
    2,
  );
});
