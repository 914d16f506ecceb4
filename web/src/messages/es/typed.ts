import type { Doubt, Letters } from "../../wire/generated.ts";
import type { Messages } from "../index.ts";
import { isolate } from "../isolate.ts";
import { counted, OR, quoted } from "./grammar.ts";

const AT = { start: "empieza por", end: "termina en", anywhere: "contiene" };
const COMPARE = {
  exactly: "",
  more: "más de ",
  fewer: "menos de ",
  at_least: "al menos ",
  at_most: "como máximo ",
};

const shown = (letters: string): string => isolate(letters.toUpperCase());

/** What follows "Su nombre". */
function spelling(test: Letters): string {
  switch (test.test) {
    case "has":
      return `${AT[test.at]} ${shown(test.letters)}`;
    case "vowel":
      return `${AT[test.at]} una vocal`;
    case "consonant":
      return `${AT[test.at]} una consonante`;
    case "range":
      return `${AT[test.at]} una letra de la ${shown(test.from)} a la ${shown(test.to)}`;
    case "length":
      return `tiene ${COMPARE[test.compare]}${counted(test.count, "letra")}`;
    case "double":
      return "tiene una letra doble";
  }
}

function doubt(reason: Doubt): string {
  switch (reason.code) {
    case "too_long":
      return `Una pregunta puede tener ${reason.most} letras como máximo.`;
    case "nothing_asked":
      return "No sé qué quieres preguntar.";
    case "not_yes_or_no":
      return "Esa pregunta no se responde con sí o no.";
    case "not_in_deck":
      return `No sé qué es ${quoted(reason.word)}.`;
    case "unclear":
      return "No sé bien qué quiere decir eso.";
  }
}

export const typed: Messages["typed"] = {
  // Only English is understood.
  placeholder: "Does the name start with A?",
  understood: "Vas a preguntar:",
  letters: (tests) => `¿Su nombre ${OR.format(tests.map(spelling))}?`,
  doubt,
  englishOnly: "El juego solo entiende las preguntas escritas en inglés.",
  tryThese: "Prueba con otras palabras o toca una pregunta de abajo.",
  asItIs: "Puedes preguntarlo igual, y tu rival responderá.",
  suggestions: "Otras preguntas posibles",
  myWords: "No, enviar mis palabras",
};
