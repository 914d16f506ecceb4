import words from "concepts:words/it";
import { phraseOf } from "../../concepts/phrases.ts";
import type { Deck } from "../../wire/generated.ts";
import { byOpening } from "../grammar.ts";
import type { Frames, QuestionWords } from "../question-words.ts";
import { subjectless } from "../subjectless.ts";
import { kinds } from "./kinds.ts";

export default function italian(frames: Frames, deck: Deck): QuestionWords {
  return subjectless(frames, deck, {
    language: "it",
    known: (feature, things) => phraseOf(words, feature, things),
    ...byOpening(kinds),
    is: "è",
    not: "non",
    nor: "né",
    or: "o",
    indeed: "invece",
    article: /^((il|lo|la|i|gli|le|un[oa]?) |(l|un)['’])/i,
  });
}
