import { expect, test } from "vitest";
import { statementOf } from "../../concepts/statement.ts";
import type { Deck, Question } from "../../wire/generated.ts";
import { loadMessages } from "../languages.ts";
import { withDeckWords } from "../room-words.ts";

const pt = await withDeckWords(loadMessages("pt"));

const deck: Deck = { characters: ["Ana", "Ida", "Omar"].map((name) => ({ name, traits: {} })) };

const hat = { trait: "hat", is: true };
const red = { trait: "hair", is: "red" };
const woman = { trait: "gender", is: "woman" };
const bald = { trait: "bald", is: true };

const bare = (text: string): string => text.replace(/[\u2068\u2069]/g, "");

function said(question: Question): string[] {
  return [
    pt.whosWho.about(deck).question(statementOf(question, deck)),
    pt.whosWho.about(deck).answer(true, statementOf(question, deck)),
    pt.whosWho.about(deck).answer(false, statementOf(question, deck, false)),
  ].map(bare);
}

test.each<[Question, string, string, string]>([
  [hat, "Usa chapéu?", "Sim, usa chapéu.", "Não, não usa chapéu."],
  [woman, "É uma mulher?", "Sim, é uma mulher.", "Não, não é uma mulher."],
  [bald, "É careca?", "Sim, é careca.", "Não, não é careca."],
  [
    { not: hat },
    "É alguém que não usa chapéu?",
    "Isso mesmo, não usa chapéu.",
    "Não, na verdade usa chapéu.",
  ],
  [
    { all: [woman, hat] },
    "É uma mulher e usa chapéu?",
    "Sim, é uma mulher e usa chapéu.",
    "Não: ou não é uma mulher, ou não usa chapéu.",
  ],
  [
    { any: [hat, red] },
    "É alguém que usa chapéu ou tem cabelo ruivo?",
    "Sim, usa chapéu ou tem cabelo ruivo.",
    "Não, não usa chapéu e não tem cabelo ruivo.",
  ],
  [{ faces: [0] }, "É Ana?", "Sim, é Ana.", "Não, não é Ana."],
  [
    { faces: [0, 1, 2] },
    "É Ana, Ida ou Omar?",
    "Sim, é Ana, Ida ou Omar.",
    "Não, não é Ana, Ida nem Omar.",
  ],
  [
    { trait: "pirata", is: true },
    "Tem o atributo “pirata”?",
    "Sim, tem o atributo “pirata”.",
    "Não, não tem o atributo “pirata”.",
  ],
])("%j is worded with both its answers", (question, ...sentences) => {
  expect(said(question)).toEqual(sentences);
});

test.each<[string, string | true, string, string]>([
  ["glasses", true, "Óculos", "Usa óculos?"],
  ["hair", "brown", "Cabelo castanho", "Tem cabelo castanho?"],
  ["hair", "light brown", "Cabelo castanho-claro", "Tem cabelo castanho-claro?"],
  ["Eye Color", "Blue", "Olhos azuis", "Tem olhos azuis?"],
  ["eyes", "brown", "Olhos castanhos", "Tem olhos castanhos?"],
  ["shirt", "red", "Camisa vermelha", "Usa camisa vermelha?"],
  ["shirt", "dark red", "Camisa vermelho-escuro", "Usa camisa vermelho-escuro?"],
  ["hat", "purple", "Chapéu roxo", "Usa chapéu roxo?"],
  ["tem asas", true, "Tem asas", "Tem asas?"],
  ["vive no mar", true, "Vive no mar", "Vive no mar?"],
  ["gosta de queijo", true, "Gosta de queijo", "Gosta de queijo?"],
])("%s as %s is labelled “%s” and asked as “%s”", (trait, is, label, sentence) => {
  expect(pt.whosWho.about(deck).feature({ trait, word: is === true ? null : is })).toBe(label);
  expect(said({ trait, is })[0]).toBe(sentence);
});

test("a question inside another keeps its grouping", () => {
  expect(said({ all: [{ any: [hat, red] }, { not: { faces: [0] } }] })[0]).toBe(
    "É alguém que (usa chapéu ou tem cabelo ruivo) e não é Ana?",
  );
});

test("zero takes the plural", () => {
  expect([0, 1, 2].map((count) => pt.whosWho.flapsUp(count))).toEqual([
    "0 janelas abertas.",
    "1 janela aberta.",
    "2 janelas abertas.",
  ]);
});

test.each<[Question, number, number, string]>([
  [hat, 9, 8, "9 usam chapéu e 8 não."],
  [hat, 0, 8, "0 usam chapéu e 8 não."],
  [{ not: hat }, 8, 1, "1 usa chapéu e 8 não."],
  [woman, 2, 1, "2 são mulheres e 1 não."],
  [{ any: [hat, red] }, 4, 4, "4 combinam e 4 não."],
  [{ faces: [0] }, 1, 2, "Pode ser Ana, mas há mais 2."],
])("the coach counts %j", (question, yes, no, sentence) => {
  expect(bare(pt.whosWho.about(deck).split(statementOf(question, deck), yes, no))).toBe(sentence);
});
