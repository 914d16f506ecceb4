import { expect, test } from "vitest";
import { statementOf } from "../../concepts/statement.ts";
import type { Deck, Question } from "../../wire/generated.ts";
import { loadMessages } from "../languages.ts";
import { withDeckWords, withRoomWords } from "../room-words.ts";

const de = await withRoomWords(withDeckWords(loadMessages("de")));

const deck: Deck = { characters: ["Ana", "Ben", "Cleo"].map((name) => ({ name, traits: {} })) };
const bare = (text: string): string => text.replace(/[\u2068\u2069]/g, "");

function said(question: Question): string[] {
  const statement = statementOf(question, deck);
  return [
    de.whosWho.about(deck).question(statement),
    de.whosWho.about(deck).answer(true, statement),
    de.whosWho.about(deck).answer(false, statementOf(question, deck, false)),
  ].map(bare);
}

const hat = { trait: "hat", is: true };
const red = { trait: "hair", is: "red" };
const smiling = { trait: "smiling", is: true };
const sporty = { trait: "sportlich", is: true };

test.each<[string, string | true, string, string, string, string]>([
  ["glasses", true, "Trägt", "trägt", "eine Brille", "keine Brille"],
  ["sunglasses", true, "Trägt", "trägt", "eine Sonnenbrille", "keine Sonnenbrille"],
  ["Wears a hat?", true, "Trägt", "trägt", "einen Hut", "keinen Hut"],
  ["earrings", true, "Trägt", "trägt", "Ohrringe", "keine Ohrringe"],
  ["necklace", true, "Trägt", "trägt", "eine Kette", "keine Kette"],
  ["scarf", true, "Trägt", "trägt", "einen Schal", "keinen Schal"],
  ["tie", true, "Trägt", "trägt", "eine Krawatte", "keine Krawatte"],
  ["beard", true, "Hat", "hat", "einen Bart", "keinen Bart"],
  ["moustache", true, "Hat", "hat", "einen Schnurrbart", "keinen Schnurrbart"],
  ["freckles", true, "Hat", "hat", "Sommersprossen", "keine Sommersprossen"],
  ["long_hair", true, "Hat", "hat", "lange Haare", "keine langen Haare"],
  ["short_hair", true, "Hat", "hat", "kurze Haare", "keine kurzen Haare"],
  ["curly_hair", true, "Hat", "hat", "Locken", "keine Locken"],
  ["bald", true, "Hat", "hat", "eine Glatze", "keine Glatze"],
  ["gender", "woman", "Ist", "ist", "eine Frau", "keine Frau"],
  ["gender", "man", "Ist", "ist", "ein Mann", "kein Mann"],
  ["girl", true, "Ist", "ist", "ein Mädchen", "kein Mädchen"],
  ["gender", "boy", "Ist", "ist", "ein Junge", "kein Junge"],
  ["sex", "F", "Ist", "ist", "weiblich", "nicht weiblich"],
  ["hair", "red", "Hat", "hat", "rote Haare", "keine roten Haare"],
  ["hair", "dark blond", "Hat", "hat", "dunkelblonde Haare", "keine dunkelblonden Haare"],
  ["hair", "pink", "Hat", "hat", "rosa Haare", "keine rosa Haare"],
  ["blue_eyes", true, "Hat", "hat", "blaue Augen", "keine blauen Augen"],
  ["shirt", "green", "Trägt", "trägt", "ein grünes Shirt", "kein grünes Shirt"],
  ["shirt", "purple", "Trägt", "trägt", "ein lila Shirt", "kein lila Shirt"],
  ["hat", "white", "Trägt", "trägt", "einen weißen Hut", "keinen weißen Hut"],
  ["Tier", "Katze", "Hat", "hat", "das Merkmal „Tier: Katze“", "nicht das Merkmal „Tier: Katze“"],
  ["hair", "none", "Hat", "hat", "das Merkmal „Haare: none“", "nicht das Merkmal „Haare: none“"],
])("%s, %s is asked, affirmed and denied", (trait, is, asking, verb, yes, no) => {
  expect(said({ trait, is })).toEqual([
    `${asking} die Person ${yes}?`,
    `Ja, die Person ${verb} ${yes}.`,
    `Nein, die Person ${verb} ${no}.`,
  ]);
});

test.each<[Question, string, string, string]>([
  [smiling, "Lächelt die Person?", "Ja, die Person lächelt.", "Nein, die Person lächelt nicht."],
  [
    { not: hat },
    "Ist es eine Person, die keinen Hut trägt?",
    "Stimmt, die Person trägt keinen Hut.",
    "Nein, die Person trägt einen Hut.",
  ],
  [
    { any: [hat, red] },
    "Ist es eine Person, die einen Hut trägt oder rote Haare hat?",
    "Ja, die Person trägt einen Hut oder hat rote Haare.",
    "Nein, die Person trägt keinen Hut und hat keine roten Haare.",
  ],
  [
    { all: [hat, { not: smiling }, sporty] },
    "Ist es eine Person, die einen Hut trägt, nicht lächelt und das Merkmal „Sportlich“ hat?",
    "Stimmt, die Person trägt einen Hut, lächelt nicht und hat das Merkmal „Sportlich“.",
    "Nein, die Person trägt keinen Hut, lächelt oder hat nicht das Merkmal „Sportlich“.",
  ],
  [{ faces: [0] }, "Ist es Ana?", "Ja, es ist Ana.", "Nein, es ist nicht Ana."],
  [
    { not: { faces: [0, 1, 2] } },
    "Ist es eine Person, die weder Ana noch Ben noch Cleo ist?",
    "Stimmt, es ist weder Ana noch Ben noch Cleo.",
    "Nein, es ist Ana, Ben oder Cleo.",
  ],
  [
    { all: [{ any: [hat, red] }, { not: { faces: [0] } }] },
    "Ist es eine Person, die (einen Hut trägt oder rote Haare hat) und nicht Ana ist?",
    "Stimmt, die Person (trägt einen Hut oder hat rote Haare) und ist nicht Ana.",
    "Nein, die Person (trägt keinen Hut und hat keine roten Haare) oder ist Ana.",
  ],
])("%j is worded with both its answers", (question, ...sentences) => {
  expect(said(question)).toEqual(sentences);
});

test.each([
  ["hair", "black", "Schwarze Haare"],
  ["shirt", "orange", "Oranges Shirt"],
  ["hat", "light blue", "Hellblauer Hut"],
  ["constructor", null, "Constructor"],
])("%s, %s has a label", (trait, word, label) => {
  expect(de.whosWho.about(deck).feature({ trait, word })).toBe(label);
});

test.each<[Question, number, number, string]>([
  [hat, 9, 8, "9 tragen einen Hut und 8 nicht."],
  [{ not: red }, 4, 1, "Eine hat rote Haare und 4 nicht."],
  [{ trait: "gender", is: "man" }, 2, 1, "2 sind Männer und eine nicht."],
  [{ any: [hat, smiling] }, 3, 2, "3 passen und 2 nicht."],
  [{ faces: [1] }, 1, 2, "Es kann Ben sein oder eine von 2 anderen Karten."],
])("the coach counts %j", (question, yes, no, sentence) => {
  expect(bare(de.whosWho.about(deck).split(statementOf(question, deck), yes, no))).toBe(sentence);
});

test("a name's letters are asked about in one sentence", () => {
  const asked = de.typed.letters([
    { test: "has", at: "start", letters: "a" },
    { test: "consonant", at: "end" },
  ]);
  expect(bare(asked)).toBe("Hat der Name am Anfang ein „A“ oder am Ende einen Konsonanten?");
});

test("monsters take their article and case", () => {
  const { guess, lookBack } = de.fearz;
  expect(
    [
      guess.right("Ana", "Ben", "dragon"),
      guess.wrong("Ana", "Ben", "witch"),
      lookBack.yourOwn("pumpkin"),
      lookBack.taken(["ghost"]),
      lookBack.taken(["dragon", "mummy"]),
    ].map(bare),
  ).toEqual([
    "Richtig, Ana! Ben fürchtet den Drachen!",
    "Nein, Ana! Ben fürchtet die Hexe nicht.",
    "Du hattest den Kürbis, also war es ein anderes Monster.",
    "Das Gespenst muss schon vergeben sein.",
    "Der Drache und die Mumie müssen schon vergeben sein.",
  ]);
});
