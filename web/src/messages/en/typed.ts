import type { Doubt, Letters } from "../../wire/generated.ts";
import { isolate } from "../isolate.ts";

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
const AT = { start: "start with", end: "end with", anywhere: "contain" };
const COMPARE = {
  exactly: "",
  more: "more than ",
  fewer: "fewer than ",
  at_least: "at least ",
  at_most: "at most ",
};

const shown = (letters: string): string => isolate(letters.toUpperCase());

/** What follows "Does the name". */
function spelling(test: Letters): string {
  switch (test.test) {
    case "has":
      return `${AT[test.at]} ${shown(test.letters)}`;
    case "vowel":
    case "consonant":
      return `${AT[test.at]} a ${test.test}`;
    case "range":
      return `${AT[test.at]} a letter from ${shown(test.from)} to ${shown(test.to)}`;
    case "length":
      return `have ${COMPARE[test.compare]}${test.count} ${test.count === 1 ? "letter" : "letters"}`;
    case "double":
      return "have a double letter";
  }
}

function doubt(reason: Doubt): string {
  switch (reason.code) {
    case "too_long":
      return `A question can have ${reason.most} letters at most.`;
    case "nothing_asked":
      return "I can’t tell what that asks about.";
    case "not_yes_or_no":
      return "That is not a yes or no question.";
    case "not_in_deck":
      return `I don’t know about “${isolate(reason.word)}”.`;
    case "unclear":
      return "I’m not sure what that means.";
  }
}

export const typed = {
  placeholder: "Does the name start with A?",
  understood: "You will ask:",
  letters: (tests: Letters[]): string => `Does the name ${OR.format(tests.map(spelling))}?`,
  doubt,
  englishOnly: "The game understands typed questions in English only.",
  tryThese: "Try other words, or tap a question below.",
  asItIs: "You can still ask it, and the other player will answer.",
  suggestions: "Questions to ask instead",
  myWords: "No, send my own words",
};
