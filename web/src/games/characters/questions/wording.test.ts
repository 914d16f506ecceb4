import { expect, test } from "vitest";
import { deckFeatures, hasTraits } from "../../../concepts/features.ts";
import { questionOf } from "../../../concepts/statement.ts";
import { loadMessages } from "../../../messages/languages.ts";
import { withDeckWords } from "../../../messages/room-words.ts";
import type { Answer, Asked, Deck, Question } from "../../../wire/generated.ts";
import { wordAnswer, wordFace, wordQuestion } from "./wording.ts";

const en = await withDeckWords(loadMessages("en"));

const { whosWho } = en;

const ana = { name: "Ana", traits: { hat: true, hair: "red", likes: ["tea", "jam"] } };
const ben = { name: "Ben", traits: { hat: false, hair: "red", can_swim: true } };
const deck: Deck = { characters: [ana, ben, { name: "Cleo", traits: { hair: [] } }] };

const hat = { trait: "hat", is: true };
const doctor = { trait: "doctor", is: true };
const red = { trait: "hair", is: "red" };

function said(question: Question) {
  const asked = (answer: Answer): Asked => ({ by: 0, question, fits: [], answer });
  return [
    wordQuestion(whosWho, deck, asked("yes")),
    wordAnswer(whosWho, deck, asked("yes")),
    wordAnswer(whosWho, deck, asked("no")),
  ].map((text) => text.replace(/[\u2068\u2069]/g, ""));
}

test.each<[Question, string, string, string]>([
  [
    hat,
    "Are they wearing a hat?",
    "Yes, they are wearing a hat.",
    "No, they are not wearing a hat.",
  ],
  [red, "Do they have red hair?", "Yes, they have red hair.", "No, they do not have red hair."],
  [
    { not: hat },
    "Is it someone who is not wearing a hat?",
    "That’s right, they are not wearing a hat.",
    "No, they are wearing a hat.",
  ],
  [
    { any: [hat, red] },
    "Is it someone who is wearing a hat or has red hair?",
    "Yes, they are wearing a hat or have red hair.",
    "No, they are not wearing a hat and do not have red hair.",
  ],
  [
    { all: [hat, { not: red }] },
    "Is it someone who is wearing a hat and does not have red hair?",
    "That’s right, they are wearing a hat and do not have red hair.",
    "No, either they are not wearing a hat, or they have red hair.",
  ],
  [
    { faces: [0, 1, 2] },
    "Is it Ana, Ben or Cleo?",
    "Yes, it is Ana, Ben or Cleo.",
    "No, it is not Ana, Ben or Cleo.",
  ],
  [
    { trait: "can_swim", is: true },
    "Can they swim?",
    "Yes, they can swim.",
    "No, they can’t swim.",
  ],
  [doctor, "Are they a doctor?", "Yes, they are a doctor.", "No, they are not a doctor."],
  [
    { not: doctor },
    "Is it someone who is not a doctor?",
    "That’s right, they are not a doctor.",
    "No, they are a doctor.",
  ],
  [
    { trait: "job", is: "vet" },
    "Are they a vet?",
    "Yes, they are a vet.",
    "No, they are not a vet.",
  ],
  [
    { all: [doctor, hat, red] },
    "Is it someone who is a doctor, is wearing a hat and has red hair?",
    "Yes, they are a doctor, are wearing a hat and have red hair.",
    "No, either they are not a doctor, or they are not wearing a hat, or they do not have red hair.",
  ],
])("%j is worded with both its answers", (question, ...sentences) => {
  expect(said(question)).toEqual(sentences);
});

test("questions that mean the same are worded the same", () => {
  expect(said({ trait: "hat", is: false })).toEqual(said({ not: hat }));
  expect(said({ not: { not: hat } })).toEqual(said(hat));
  expect(said({ any: [hat] })).toEqual(said(hat));
  expect(said({ not: { any: [hat, red] } })).toEqual(said({ all: [{ not: hat }, { not: red }] }));
});

test("a question inside another keeps its grouping", () => {
  expect(said({ all: [{ any: [hat, red] }, { not: { faces: [0] } }] })[0]).toBe(
    "Is it someone who (is wearing a hat or has red hair) and is not Ana?",
  );
});

test("articles follow the word, and odd trait names are only text", () => {
  expect(said({ trait: "shirt", is: "orange" })[0]).toBe("Are they wearing an orange shirt?");
  expect(said({ trait: "constructor", is: true })[0]).toBe("Are they a constructor?");
  const odd = JSON.parse(
    `{"name": "Odd", "traits": {"__proto__": "toString", "constructor": true}}`,
  );
  expect(wordFace(whosWho, deck, odd)).toBe("Odd: Proto: toString, Constructor");
});

test.each<[string, string | true, string]>([
  ["gender", "female", "Are they female?"],
  ["Sex", "M", "Are they male?"],
  ["Gender", "Girl", "Are they a girl?"],
  ["boy", true, "Are they a boy?"],
  ["eyes", "green", "Do they have green eyes?"],
  ["Eye Color", "Blue", "Do they have blue eyes?"],
  ["hair_colour", "dark purple", "Do they have dark purple hair?"],
  ["Hair", "red hair", "Do they have red hair?"],
  ["Grey hair", true, "Do they have grey hair?"],
  ["Long hair", true, "Do they have long hair?"],
  ["Mustache", true, "Do they have a moustache?"],
  ["Wears a hat?", true, "Are they wearing a hat?"],
  ["has_glasses", true, "Are they wearing glasses?"],
  ["hair", "none", "Is it someone who does not have hair?"],
  ["eyes", "3", "Do they have 3 eyes?"],
  ["shirt", "stripes", "Are they wearing stripes?"],
  ["gender", "other", "Is their gender other?"],
  ["Can fly?", true, "Can they fly?"],
])("%s as %s is asked as “%s”", (trait, is, sentence) => {
  expect(said({ trait, is })[0]).toBe(sentence);
});

test("a deck whose traits nobody has offers no pictures", () => {
  const characters = [{ name: "Ana", traits: { hat: false, likes: [] } }];
  expect([hasTraits({ characters }), hasTraits(deck)]).toEqual([false, true]);
});

test("the buttons and a face's description come from the deck", () => {
  expect(deckFeatures(deck).map(whosWho.about(deck).feature)).toEqual([
    "Hat",
    "Red hair",
    "Can swim",
    "Likes: jam",
    "Likes: tea",
  ]);
  expect(wordFace(whosWho, deck, ben)).toBe("Ben: Red hair, Can swim");
});

test("chosen pictures become a question", () => {
  const noHat = { trait: "hat", word: null, holds: false };
  expect(questionOf([noHat], "all")).toEqual({ not: hat });
  expect(questionOf([noHat, { trait: "hair", word: "red", holds: true }], "any")).toEqual({
    any: [{ not: hat }, red],
  });
});
