import { expect, test } from "vitest";
import { statementOf } from "../../concepts/statement.ts";
import type { Deck, Question } from "../../wire/generated.ts";
import { loadMessages } from "../languages.ts";
import { withDeckWords } from "../room-words.ts";

const italian = await withDeckWords(loadMessages("it"));

const deck: Deck = { characters: ["Ana", "Ida", "Omar"].map((name) => ({ name, traits: {} })) };

const hat = { trait: "hat", is: true };
const red = { trait: "hair", is: "red" };
const woman = { trait: "gender", is: "woman" };
const bald = { trait: "bald", is: true };

const bare = (text: string): string => text.replace(/[\u2068\u2069]/g, "");

function said(question: Question): string[] {
  return [
    italian.whosWho.about(deck).question(statementOf(question, deck)),
    italian.whosWho.about(deck).answer(true, statementOf(question, deck)),
    italian.whosWho.about(deck).answer(false, statementOf(question, deck, false)),
  ].map(bare);
}

test.each<[Question, string, string, string]>([
  [hat, "Porta il cappello?", "Sì, porta il cappello.", "No, non porta il cappello."],
  [red, "Ha i capelli rossi?", "Sì, ha i capelli rossi.", "No, non ha i capelli rossi."],
  [bald, "È una persona calva?", "Sì, è una persona calva.", "No, non è una persona calva."],
  [
    { not: hat },
    "È una persona che non porta il cappello?",
    "Esatto, non porta il cappello.",
    "No, invece porta il cappello.",
  ],
  [
    { all: [woman, hat] },
    "È una donna e porta il cappello?",
    "Sì, è una donna e porta il cappello.",
    "No: o non è una donna, o non porta il cappello.",
  ],
  [
    { any: [hat, red] },
    "È una persona che porta il cappello o ha i capelli rossi?",
    "Sì, porta il cappello o ha i capelli rossi.",
    "No, non porta il cappello e non ha i capelli rossi.",
  ],
  [
    { faces: [0, 1, 2] },
    "È Ana, Ida o Omar?",
    "Sì, è Ana, Ida o Omar.",
    "No, non è Ana, Ida né Omar.",
  ],
  [
    { trait: "pirata", is: true },
    "Ha il tratto «pirata»?",
    "Sì, ha il tratto «pirata».",
    "No, non ha il tratto «pirata».",
  ],
])("%j is worded with both its answers", (question, ...sentences) => {
  expect(said(question)).toEqual(sentences);
});

test.each<[string, string | true, string, string]>([
  ["glasses", true, "Occhiali", "Porta gli occhiali?"],
  ["hair", "brown", "Capelli castani", "Ha i capelli castani?"],
  ["hair", "light brown", "Capelli castano chiaro", "Ha i capelli castano chiaro?"],
  ["eyes", "blue", "Occhi azzurri", "Ha gli occhi azzurri?"],
  ["shirt", "red", "Maglietta rossa", "Porta una maglietta rossa?"],
  ["shirt", "dark red", "Maglietta rosso scuro", "Porta una maglietta rosso scuro?"],
  ["ha le ali", true, "Ha le ali", "Ha le ali?"],
  ["sa sciare", true, "Sa sciare", "Sa sciare?"],
  ["vive nel bosco", true, "Vive nel bosco", "Vive nel bosco?"],
])("%s as %s is labelled “%s” and asked as “%s”", (trait, is, label, sentence) => {
  expect(italian.whosWho.about(deck).feature({ trait, word: is === true ? null : is })).toBe(label);
  expect(said({ trait, is })[0]).toBe(sentence);
});

test.each<[Question, number, number, string]>([
  [hat, 9, 8, "9 portano il cappello e 8 no."],
  [{ not: hat }, 8, 1, "1 porta il cappello e 8 no."],
  [{ any: [hat, red] }, 4, 4, "4 corrispondono e 4 no."],
  [{ faces: [0] }, 1, 2, "Può essere Ana, ma ci sono altre 2 possibilità."],
])("the coach counts %j", (question, yes, no, sentence) => {
  expect(bare(italian.whosWho.about(deck).split(statementOf(question, deck), yes, no))).toBe(
    sentence,
  );
});
