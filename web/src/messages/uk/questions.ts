// The subject is "ця людина" or "воно": "він" or "вона" would hint at the hidden card.
import words from "concepts:words/uk";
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
  if (holds) return `це ${anyName(names, "uk")}`;
  return `це не ${[names.slice(0, -1).join(", не "), names.at(-1)].filter(Boolean).join(" і не ")}`;
}

function sentences(
  frames: Frames,
  { things, phrase, name }: Parts,
): ReturnType<Grammar["sentences"]> {
  const subject = things ? "воно " : "ця людина ";

  function clause(statement: Statement, nested = false): string {
    if ("names" in statement) return among(statement.names.map(name), statement.holds);
    if ("trait" in statement) {
      const said = phrase(statement)[statement.holds ? "yes" : "no"];
      // "Це жінка" has a subject of its own.
      return said.startsWith("це ") ? said : subject + said;
    }
    const parts = statement.parts
      .map((part) => clause(part, true))
      .map((part, at, all) =>
        part.startsWith(subject) && all[at - 1]?.startsWith(subject)
          ? part.slice(subject.length)
          : part,
      );
    return grouped(listParts(statement, parts, "uk"), nested);
  }

  function question(statement: Statement): string {
    // "Не носить окулярів?" invites a no that agrees, and a question with "або" a choice.
    const simple =
      !("parts" in statement) ||
      (statement.join === "all" && statement.parts.every((part) => "holds" in part));
    const said = clause(statement);
    return simple && !denies(statement)
      ? frames.ask.direct(said)
      : frames.ask.relative(things, said);
  }

  function answer(lead: string, fact: Statement, yes: boolean): string {
    return frames.answer(lead, yes || denies(fact) ? clause(fact) : `насправді ${clause(fact)}`);
  }
  return { question, answer };
}

export default function ukrainian(frames: Frames, deck: Deck): QuestionWords {
  return questionWords(frames, deck, {
    language: "uk",
    known: (feature, things) => phraseOf(words, feature, things),
    ...byOpening(kinds),
    ownLabel: ({ trait, word }) =>
      word === null ? spaced(trait) : frames.own.word(spaced(trait), word),
    // There are no articles, and a name after "це" stays in the nominative.
    thing: (name) => isolate(name),
    sentences: (parts) => sentences(frames, parts),
  });
}
