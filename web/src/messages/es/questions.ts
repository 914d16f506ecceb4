import words from "concepts:words/es";
import { phraseOf } from "../../concepts/phrases.ts";
import type { Deck } from "../../wire/generated.ts";
import { byOpening } from "../grammar.ts";
import type { Frames, QuestionWords } from "../question-words.ts";
import { subjectless } from "../subjectless.ts";
import { kinds } from "./kinds.ts";

export default function spanish(frames: Frames, deck: Deck): QuestionWords {
  return subjectless(frames, deck, {
    language: "es",
    known: (feature, things) => phraseOf(words, feature, things),
    ...byOpening(kinds),
    is: "es",
    not: "no",
    nor: "ni",
    or: "o",
    indeed: "sí que",
    article: /^(el|la|los|las|una?) /i,
  });
}
