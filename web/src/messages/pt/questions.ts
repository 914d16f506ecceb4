import words from "concepts:words/pt";
import { phraseOf } from "../../concepts/phrases.ts";
import type { Deck } from "../../wire/generated.ts";
import { byOpening } from "../grammar.ts";
import type { Frames, QuestionWords } from "../question-words.ts";
import { subjectless } from "../subjectless.ts";
import { kinds } from "./kinds.ts";

export default function portuguese(frames: Frames, deck: Deck): QuestionWords {
  return subjectless(frames, deck, {
    language: "pt",
    known: (feature, things) => phraseOf(words, feature, things),
    ...byOpening(kinds),
    is: "é",
    not: "não",
    nor: "nem",
    or: "ou",
    indeed: "na verdade",
    article: /^([oa]s?|uma?|uns|umas) /i,
  });
}
