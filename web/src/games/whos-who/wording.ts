import type { Messages } from "../../messages/index.ts";
import type { Asked, Character, Deck } from "../../wire/generated.ts";
import { claimOf, featuresOf, inOrder } from "./claim.ts";

export type Words = Messages["whosWho"];

export function wordQuestion(words: Words, deck: Deck, asked: Asked): string {
  if ("question" in asked) return words.question(claimOf(asked.question, deck));
  return asked.words || words.news.aloud;
}

export function wordAnswer(words: Words, deck: Deck, asked: Asked): string {
  if (!("question" in asked) || asked.answer === null) return words.news[asked.answer ?? "waiting"];
  const yes = asked.answer === "yes";
  return words.answer(yes, claimOf(asked.question, deck, yes));
}

/** A face for those who cannot see it. */
export function wordFace(words: Words, character: Character): string {
  return words.face(character.name, inOrder(featuresOf(character)).map(words.feature));
}
