// The grammar of Spanish, Italian and Portuguese. Sentences have no subject, and no adjective that
// would tell the hidden card's gender. The examples are Spanish.
import { spaced } from "../concepts/recognise.ts";
import { denies, type Statement } from "../concepts/statement.ts";
import type { Deck } from "../wire/generated.ts";
import { anyName, type Grammar, grouped, listParts, type Parts, questionWords } from "./grammar.ts";
import { isolate } from "./isolate.ts";
import type { Frames, QuestionWords } from "./question-words.ts";

type SmallWords = Record<"language" | "is" | "not" | "nor" | "or", string> & {
  /** Stresses what is so, after a No. */
  indeed: string;
  /** Matches a name that opens with its own article. */
  article: RegExp;
};

function among({ language, is, not, nor }: SmallWords, names: string[], holds: boolean): string {
  if (holds) return `${is} ${anyName(names, language)}`;
  const listed = [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean);
  return `${not} ${is} ${listed.join(` ${nor} `)}`;
}

function sentences(
  frames: Frames,
  words: SmallWords,
  { things, phrase, name }: Parts,
): ReturnType<Grammar["sentences"]> {
  function predicate(statement: Statement, nested = false): string {
    if ("names" in statement) return among(words, statement.names.map(name), statement.holds);
    if ("trait" in statement) return phrase(statement)[statement.holds ? "yes" : "no"];
    const parts = statement.parts.map((part) => predicate(part, true));
    // Without its comma, "no lleva gafas o tiene barba" could be heard as denying both.
    const comma = statement.join === "any" && denies(statement);
    return grouped(
      comma ? parts.join(`, ${words.or} `) : listParts(statement, parts, words.language),
      nested,
    );
  }

  function question(statement: Statement): string {
    // "¿No lleva gafas?" invites a no that agrees, and "¿Lleva gafas o tiene barba?" a choice.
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
      return `${lead}: ${words.or} ${told}.`;
    // Read aloud, "No, lleva gafas" would sound like its opposite.
    const isPlain = yes || told.startsWith(`${words.not} `) || told.startsWith("(");
    return frames.answer(lead, isPlain ? told : `${words.indeed} ${told}`);
  }
  return { question, answer };
}

export function subjectless(
  frames: Frames,
  deck: Deck,
  words: SmallWords & Pick<Grammar, "known" | "guess" | "own">,
): QuestionWords {
  return questionWords(frames, deck, {
    ...words,
    ownLabel: ({ trait, word }) =>
      word === null ? spaced(trait) : frames.own.word(spaced(trait), word),
    thing: (name) =>
      words.article.test(name)
        ? isolate(name.replace(/^./, (first) => first.toLowerCase()))
        : frames.own.card(name),
    sentences: (parts) => sentences(frames, words, parts),
  });
}
