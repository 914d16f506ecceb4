import { expect, test } from "vitest";
import { statementOf } from "../../concepts/statement.ts";
import type { Deck, Question } from "../../wire/generated.ts";
import { loadMessages } from "../languages.ts";
import { withDeckWords } from "../room-words.ts";

const uk = await withDeckWords(loadMessages("uk"));

const deck: Deck = { characters: ["Оля", "Іван", "Єва"].map((name) => ({ name, traits: {} })) };
const about = uk.whosWho.about(deck);

const hat = { trait: "hat", is: true };
const red = { trait: "hair", is: "red" };
const woman = { trait: "gender", is: "woman" };

const bare = (text: string): string => text.replace(/[\u2068\u2069]/g, "");

function said(question: Question): string[] {
  return [
    about.question(statementOf(question, deck)),
    about.answer(true, statementOf(question, deck)),
    about.answer(false, statementOf(question, deck, false)),
  ].map(bare);
}

test.each<[Question, string, string, string]>([
  [
    red,
    "Ця людина має руде волосся?",
    "Так, ця людина має руде волосся.",
    "Ні, ця людина не має рудого волосся.",
  ],
  [woman, "Це жінка?", "Так, це жінка.", "Ні, це не жінка."],
  [
    { not: hat },
    "Чи правда, що ця людина не носить капелюха?",
    "Саме так, ця людина не носить капелюха.",
    "Ні, насправді ця людина носить капелюх.",
  ],
  [
    { any: [hat, red] },
    "Чи правда, що ця людина носить капелюх або має руде волосся?",
    "Так, ця людина носить капелюх або має руде волосся.",
    "Ні, ця людина не носить капелюха і не має рудого волосся.",
  ],
  [
    { faces: [0, 1, 2] },
    "Це Оля, Іван або Єва?",
    "Так, це Оля, Іван або Єва.",
    "Ні, це не Оля, не Іван і не Єва.",
  ],
  [{ trait: "Чи любить чай", is: true }, "Чи любить чай?", "Так.", "Ні."],
])("%j is worded with both its answers", (question, ...sentences) => {
  expect(said(question)).toEqual(sentences);
});

test.each<[string, string | true, string, string]>([
  ["eyes", "brown", "Карі очі", "Ця людина має карі очі?"],
  ["Grey hair", true, "Сиве волосся", "Ця людина має сиве волосся?"],
  ["shirt", "dark blue", "Темно-синя футболка", "Ця людина носить темно-синю футболку?"],
  ["вміє співати", true, "Вміє співати", "Ця людина вміє співати?"],
  ["пірат", true, "Пірат", "Ця людина має ознаку «пірат»?"],
])("%s as %s is labelled “%s” and asked as “%s”", (trait, is, label, sentence) => {
  expect(about.feature({ trait, word: is === true ? null : is })).toBe(label);
  expect(said({ trait, is })[0]).toBe(sentence);
});

test.each<[Question, number, number, string]>([
  [hat, 9, 8, "9 носять капелюх, а 8 — ні."],
  [hat, 21, 3, "21 носить капелюх, а 3 — ні."],
  [woman, 1, 2, "1 — жінка, а 2 — ні."],
])("the coach counts %j", (question, yes, no, sentence) => {
  expect(bare(about.split(statementOf(question, deck), yes, no))).toBe(sentence);
});

test("counts take the forms for one, few and many", () => {
  expect([1, 2, 5, 11, 21].map((points) => uk.fearz.points(points)).join()).toBe(
    "1 бал,2 бали,5 балів,11 балів,21 бал",
  );
});
