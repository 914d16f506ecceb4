import { expect, test } from "vitest";
import { pictureWords } from "../../../build/library/words.ts";
import { Dictionary, search } from "./match.ts";

const dictionary = new Dictionary("uk", pictureWords("uk"));

test.each([
  ["Кіт", "cat"],
  ["корови", "cow"],
  ["банани", "banana"],
  ["яйце", "egg"],
  ["їжак", "hedgehog"],
  ["хом'як", "hamster"],
  ["хом’як", "hamster"],
  ["мʼяч", "soccer-ball"],
])("“%s” has its picture", (word, picture) => {
  expect(dictionary.sure(word)).toBe(`emoji:${picture}`);
  expect(search(word, [dictionary])[0]?.picture).toBe(`emoji:${picture}`);
});

test("й and ї are letters, and not accented ones", () => {
  expect(["яице", "іжак"].map((word) => dictionary.sure(word))).toEqual([undefined, undefined]);
});
