import type { Doubt, Letters } from "../../wire/generated.ts";
import type { Messages } from "../index.ts";
import { OR, quoted } from "./words.ts";

const AT = { start: "am Anfang ", end: "am Ende ", anywhere: "" };
const COMPARE = {
  exactly: "genau",
  more: "mehr als",
  fewer: "weniger als",
  at_least: "mindestens",
  at_most: "höchstens",
};

const shown = (letters: string): string =>
  quoted(letters.replace(/[^ß]+/g, (part) => part.toUpperCase()));

/** What follows "Hat der Name": one verb for every test lets them be listed. */
function spelling(test: Letters): string {
  switch (test.test) {
    case "has":
      return `${AT[test.at]}ein ${shown(test.letters)}`;
    case "vowel":
      return `${AT[test.at]}einen Vokal`;
    case "consonant":
      return `${AT[test.at]}einen Konsonanten`;
    case "range":
      return `${AT[test.at]}einen Buchstaben von ${shown(test.from)} bis ${shown(test.to)}`;
    case "length":
      return `${COMPARE[test.compare]} ${test.count === 1 ? "einen" : test.count} Buchstaben`;
    case "double":
      return "einen doppelten Buchstaben";
  }
}

function doubt(reason: Doubt): string {
  switch (reason.code) {
    case "too_long":
      return `Eine Frage darf höchstens ${reason.most} Zeichen haben.`;
    case "nothing_asked":
      return "Ich weiß nicht, wonach du fragst.";
    case "not_yes_or_no":
      return "Das ist keine Ja-Nein-Frage.";
    case "not_in_deck":
      return `Über ${quoted(reason.word)} weiß ich nichts.`;
    case "unclear":
      return "Ich weiß nicht genau, was du meinst.";
  }
}

export const typed: Messages["typed"] = {
  placeholder: "Does the name start with A?",
  understood: "Du fragst:",
  letters: (tests) => `Hat der Name ${OR.format(tests.map(spelling))}?`,
  doubt,
  englishOnly: "Das Spiel versteht getippte Fragen nur auf Englisch.",
  tryThese: "Nimm andere Wörter oder tippe unten auf eine Frage.",
  asItIs: "Du kannst trotzdem fragen, dann antwortet dein Gegenüber.",
  suggestions: "Andere Fragen",
  myWords: "Nein, meine Worte senden",
};
