import type { Doubt, Letters } from "../../wire/generated.ts";
import type { Messages } from "../index.ts";
import { isolate } from "../isolate.ts";
import { counted, OR, quoted } from "./grammar.ts";

const AT = { start: "commence par", end: "finit par", anywhere: "contient" };
const COMPARE = {
  exactly: "",
  more: "plus de ",
  fewer: "moins de ",
  at_least: "au moins ",
  at_most: "au plus ",
};

const shown = (letters: string): string => isolate(letters.toUpperCase());

/** What follows "Est-ce que le prénom". */
function spelling(test: Letters): string {
  switch (test.test) {
    case "has":
      return `${AT[test.at]} ${shown(test.letters)}`;
    case "vowel":
      return `${AT[test.at]} une voyelle`;
    case "consonant":
      return `${AT[test.at]} une consonne`;
    case "range":
      return `${AT[test.at]} une lettre de ${shown(test.from)} à ${shown(test.to)}`;
    case "length":
      return `a ${COMPARE[test.compare]}${counted(test.count, "lettre")}`;
    case "double":
      return "a une lettre double";
  }
}

function doubt(reason: Doubt): string {
  switch (reason.code) {
    case "too_long":
      return `Une question peut avoir ${reason.most} lettres au plus.`;
    case "nothing_asked":
      return "Je ne vois pas ce que tu demandes.";
    case "not_yes_or_no":
      return "On ne peut pas répondre par oui ou par non.";
    case "not_in_deck":
      return `Je ne connais pas ${quoted(reason.word)}.`;
    case "unclear":
      return "Je ne comprends pas bien.";
  }
}

export const typed: Messages["typed"] = {
  // Only English is understood.
  placeholder: "Does the name start with A?",
  understood: "Tu vas demander :",
  letters: (tests) => `Est-ce que le prénom ${OR.format(tests.map(spelling))} ?`,
  doubt,
  englishOnly: "Le jeu ne comprend les questions écrites qu’en anglais.",
  tryThese: "Essaie d’autres mots, ou touche une question ci-dessous.",
  asItIs: "Tu peux quand même la poser : ton adversaire répondra.",
  suggestions: "D’autres questions à poser",
  myWords: "Non, envoyer mes mots",
};
