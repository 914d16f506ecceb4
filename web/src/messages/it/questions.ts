// Sentences have no subject, and no adjective that would tell the hidden card's gender.
import words from "concepts:words/it";
import { phraseOf } from "../../concepts/phrases.ts";
import { spaced } from "../../concepts/recognise.ts";
import { denies, type Statement } from "../../concepts/statement.ts";
import type { Deck } from "../../wire/generated.ts";
import {
  anyName,
  byOpening,
  type Grammar,
  grouped,
  listParts,
  type Parts,
  questionWords,
} from "../grammar.ts";
import { isolate } from "../isolate.ts";
import type { Frames, QuestionWords } from "../question-words.ts";
import { kinds } from "./kinds.ts";

function among(names: string[], holds: boolean): string {
  if (holds) return `è ${anyName(names, "it")}`;
  return `non è ${[names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" né ")}`;
}

function sentences(
  frames: Frames,
  { things, phrase, name }: Parts,
): ReturnType<Grammar["sentences"]> {
  function predicate(statement: Statement, nested = false): string {
    if ("names" in statement) return among(statement.names.map(name), statement.holds);
    if ("trait" in statement) return phrase(statement)[statement.holds ? "yes" : "no"];
    const parts = statement.parts.map((part) => predicate(part, true));
    // Without its comma, "non porta gli occhiali o ha la barba" could be heard as denying both.
    const comma = statement.join === "any" && denies(statement);
    return grouped(comma ? parts.join(", o ") : listParts(statement, parts, "it"), nested);
  }

  function question(statement: Statement): string {
    // "Non ha la barba?" invites a no that agrees, and "Ha la barba o ha i baffi?" a choice.
    const simple =
      !("parts" in statement) ||
      (statement.join === "all" && statement.parts.every((part) => "holds" in part));
    const said = predicate(statement);
    return simple && !denies(statement)
      ? frames.ask.direct(said)
      : frames.ask.relative(things, said);
  }

  function answer(lead: string, fact: Statement, yes: boolean): string {
    const told = predicate(fact);
    if ("parts" in fact && fact.join === "any" && (denies(fact) || !yes))
      return `${lead}: o ${told}.`;
    // Read aloud, "No, ha la barba" could sound like its opposite.
    return frames.answer(lead, yes || /^(non |\()/.test(told) ? told : `invece ${told}`);
  }
  return { question, answer };
}

export default function italian(frames: Frames, deck: Deck): QuestionWords {
  return questionWords(frames, deck, {
    language: "it",
    known: (feature, things) => phraseOf(words, feature, things),
    ...byOpening(kinds),
    ownLabel: ({ trait, word }) =>
      word === null ? spaced(trait) : frames.own.word(spaced(trait), word),
    thing: (name) =>
      /^((il|lo|la|i|gli|le|un[oa]?) |(l|un)['’])/i.test(name)
        ? isolate(name.replace(/^./, (first) => first.toLowerCase()))
        : frames.own.card(name),
    sentences: (parts) => sentences(frames, parts),
  });
}
