import { expect, test } from "vitest";
import { loadMessages } from "./languages.ts";
import { withDeckWords, withRoomWords } from "./room-words.ts";

const DECK = { characters: [] };
const GLASSES = { trait: "glasses", word: null };

test("the table's words arrive with the first screen that needs them, and then with each language", async () => {
  const french = await withRoomWords(loadMessages("fr"));
  expect(() => french.whosWho.about(DECK).feature(GLASSES)).toThrow("withDeckWords");
  expect(await withDeckWords(Promise.resolve("screen"))).toBe("screen");
  expect(french.whosWho.about(DECK).feature(GLASSES)).toBe("Lunettes");
  expect((await loadMessages("de")).whosWho.about(DECK).feature(GLASSES)).toBe("Brille");
});
