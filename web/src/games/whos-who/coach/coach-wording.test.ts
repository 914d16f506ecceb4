import { expect, test } from "vitest";
import { LANGUAGES, loadMessages } from "../../../messages/languages.ts";
import { withDeckWords, withRoomWords } from "../../../messages/room-words.ts";
import type { Asked, Deck, Hint, Question } from "../../../wire/generated.ts";
import { wordAnswer } from "../../characters/questions/wording.ts";
import { wordHint } from "./coach-wording.ts";
import type { Repair } from "./repair.ts";

const en = await withRoomWords(withDeckWords(loadMessages("en")));

const { coach, whosWho } = en;

const deck: Deck = { characters: ["Ana", "Ben", "Cleo"].map((name) => ({ name, traits: {} })) };
const glasses = { trait: "glasses", is: true };

function said(hint: Hint | Repair): string[] {
  return wordHint({ coach, whosWho }, deck, hint).map((text) =>
    text.replace(/[\u2068\u2069]/g, ""),
  );
}

function ask(question: Question, yes: number, no: number, bold = false, exact = true): Hint {
  const faces = (count: number): number[] => [...Array(count).keys()];
  return {
    do: "ask",
    best: { question, yes: faces(yes), no: faces(no), chance: 0.5 },
    bold,
    exact,
  };
}

test.each<[Question, number, number, string]>([
  [glasses, 9, 8, "9 wear glasses and 8 don’t."],
  [glasses, 1, 1, "1 wears glasses and 1 doesn’t."],
  [{ trait: "glasses", is: false }, 8, 9, "9 wear glasses and 8 don’t."],
  [{ trait: "shirt", is: "orange" }, 2, 3, "2 wear an orange shirt and 3 don’t."],
  [{ trait: "hair", is: "red" }, 1, 2, "1 has red hair and 2 don’t."],
  [{ trait: "beard", is: true }, 2, 1, "2 have a beard and 1 doesn’t."],
  [{ trait: "bald", is: true }, 2, 1, "2 are bald and 1 isn’t."],
  [{ trait: "gender", is: "woman" }, 9, 8, "9 are women and 8 aren’t."],
  [{ trait: "gender", is: "man" }, 1, 2, "1 is a man and 2 aren’t."],
  [{ trait: "gender", is: "female" }, 2, 1, "2 are female and 1 isn’t."],
  [{ trait: "doctor", is: false }, 3, 1, "3 fit and 1 doesn’t."],
  [{ faces: [1] }, 1, 1, "It could be Ben, or 1 other."],
  [{ faces: [1] }, 1, 4, "It could be Ben, or 4 others."],
  [{ faces: [0, 1] }, 2, 1, "2 fit and 1 doesn’t."],
])("%j splitting %i from %i is explained", (question, yes, no, reason) => {
  expect(said(ask(question, yes, no))[1]).toBe(reason);
});

test("a hint says when it is a risk, and when it is not exact", () => {
  expect(said(ask(glasses, 2, 9, true))).toEqual([
    "Are they wearing glasses?",
    "2 wear glasses and 9 don’t. You’re behind, so take a risk!",
  ]);
  expect(said(ask(glasses, 9, 8, false, false))[1]).toBe(
    "9 wear glasses and 8 don’t. Just my best guess.",
  );
});

test.each(LANGUAGES)("under the flaps, both counts come early in %s", async (language) => {
  const messages = await withDeckWords(loadMessages(language));
  const hint = ask({ trait: "earrings", is: true }, 2, 9, true);
  const [, reason] = wordHint(messages, deck, hint, "splitBriefly");
  expect(reason.slice(0, 24)).toMatch(/^2 .* 9/);
});

test("a gamble is not worded as a certainty", () => {
  expect(said({ do: "call", face: 2, among: 1 })[0]).toBe("It must be Cleo!");
  expect(said({ do: "call", face: 2, among: 3 })).toEqual([
    "Take a chance on Cleo!",
    "It is 1 of 3, but waiting is riskier.",
  ]);
});

test("flaps to put right are counted, and one's own card is named as such", () => {
  expect(said({ do: "reopen", faces: [1] })).toEqual([
    "Open 1 flap again.",
    "It could still be this one.",
  ]);
  expect(said({ do: "close", faces: [1, 2] })).toEqual([
    "Close 2 flaps.",
    "It can’t be any of these.",
  ]);
  expect(said({ do: "close", faces: [0], own: true })[1]).toBe("That is your own card.");
});

test("equal chances show as equal, whatever sums they came by", () => {
  expect(coach.percent(0.625 - 1e-12)).toBe(coach.percent(0.625));
});

test("only a certainty is 0% or 100%", () => {
  expect([-1e-12, 0, 0.001, 0.625, 0.999, 1].map(coach.percent)).toEqual([
    "0%",
    "0%",
    "1%",
    "63%",
    "99%",
    "100%",
  ]);
});

test("the computer says that it cannot answer, where a person could not tell", () => {
  const asked: Asked = { by: 0, words: "Are they kind?", answer: "unclear" };
  expect(wordAnswer(whosWho, deck, asked, true)).toBe(
    "The computer cannot answer that one. No turn was lost.",
  );
  expect(wordAnswer(whosWho, deck, asked, false)).toMatch(/hard to tell/);
  expect(wordAnswer(whosWho, deck, { ...asked, answer: "no" }, true)).toBe("The answer is no.");
});
