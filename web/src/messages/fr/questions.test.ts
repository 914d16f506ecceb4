import { expect, test } from "vitest";
import { statementOf } from "../../concepts/statement.ts";
import type { Deck, Question } from "../../wire/generated.ts";
import { loadMessages } from "../languages.ts";
import { withDeckWords } from "../room-words.ts";

const fr = await withDeckWords(loadMessages("fr"));

const deck: Deck = { characters: ["Ana", "Ben"].map((name) => ({ name, traits: {} })) };
const bare = (text: string): string => text.replace(/[\u2068\u2069]/g, "");
const trait = (trait: string, is: string | boolean = true): Question => ({ trait, is });
const said = (question: Question): string[] =>
  [
    fr.whosWho.about(deck).question(statementOf(question, deck)),
    fr.whosWho.about(deck).answer(true, statementOf(question, deck)),
    fr.whosWho.about(deck).answer(false, statementOf(question, deck, false)),
  ].map(bare);

test.each<[Question, string, string]>([
  [trait("hat"), "porte un chapeau", "ne porte pas de chapeau"],
  [trait("scarf"), "porte une écharpe", "ne porte pas d’écharpe"],
  [trait("bald"), "est chauve", "n’est pas chauve"],
  [trait("hair", "red"), "a les cheveux roux", "n’a pas les cheveux roux"],
  [trait("hair", "white"), "a les cheveux blancs", "n’a pas les cheveux blancs"],
  [trait("eyes", "brown"), "a les yeux marron", "n’a pas les yeux marron"],
  [trait("eyes", "light blue"), "a les yeux bleu clair", "n’a pas les yeux bleu clair"],
  [trait("shirt", "red"), "porte un haut rouge", "ne porte pas de haut rouge"],
  [trait("médecin"), "a le trait « médecin »", "n’a pas le trait « médecin »"],
  [
    { any: [trait("glasses"), trait("beard")] },
    "porte des lunettes ou a une barbe",
    "ne porte pas de lunettes et n’a pas de barbe",
  ],
])("%j is said of “cette personne”", (question, yes, no) => {
  expect(said(question)).toEqual([
    `Est-ce que cette personne ${yes} ?`,
    `Oui, cette personne ${yes}.`,
    `Non, cette personne ${no}.`,
  ]);
});

test.each<[Question, string, string, string]>([
  [
    trait("gender", "man"),
    "Est-ce que c’est un homme ?",
    "Oui, c’est un homme.",
    "Non, ce n’est pas un homme.",
  ],
  [
    { faces: [0, 1] },
    "Est-ce que c’est Ana ou Ben ?",
    "Oui, c’est Ana ou Ben.",
    "Non, ce n’est ni Ana, ni Ben.",
  ],
  [
    trait("bald", false),
    "Est-ce une personne qui n’est pas chauve ?",
    "C’est vrai, cette personne n’est pas chauve.",
    "Non, cette personne est chauve.",
  ],
])("%j is worded with both its answers", (question, ...sentences) => {
  expect(said(question)).toEqual(sentences);
});

test("“de” elides before a name", () => {
  expect(["Émile", "Yann", "Yves"].map(fr.whosWho.reveal.cardOf).map(bare)).toEqual([
    "Carte d’Émile",
    "Carte de Yann",
    "Carte d’Yves",
  ]);
});
