import type { Claim, Feature } from "../../games/whos-who/claim.ts";
import { isolate } from "../isolate.ts";

/** What is said of somebody: with `be`, "they are bald"; with `have`, "they have a beard". */
type Phrase = { label: string; verb: "be" | "have"; rest: string };

const be = (label: string, rest: string): Phrase => ({ label, verb: "be", rest });
const have = (label: string, rest: string): Phrase => ({ label, verb: "have", rest });
const capital = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

const YES_OR_NO = new Map([
  ["glasses", be("Glasses", "wearing glasses")],
  ["hat", be("Hat", "wearing a hat")],
  ["earrings", be("Earrings", "wearing earrings")],
  ["beard", have("Beard", "a beard")],
  ["moustache", have("Moustache", "a moustache")],
  ["long_hair", have("Long hair", "long hair")],
  ["bald", be("Bald", "bald")],
]);

export function phrase({ trait, word }: Feature): Phrase {
  const plain = trait.replaceAll("_", " ");
  if (word === null) return YES_OR_NO.get(trait) ?? have(capital(plain), `the trait “${plain}”`);
  const one = `${/^[aeiou]/i.test(word) ? "an" : "a"} ${word}`;
  if (trait === "gender" && /^(woman|man|girl|boy)$/.test(word)) return be(capital(word), one);
  if (trait === "hair") return have(`${capital(word)} hair`, `${word} hair`);
  if (trait === "shirt") return be(`${capital(word)} shirt`, `wearing ${one} shirt`);
  return have(`${capital(plain)}: ${word}`, `“${word}” for “${plain}”`);
}

const VERBS = {
  they: { be: ["are not", "are"], have: ["do not have", "have"] },
  who: { be: ["is not", "is"], have: ["does not have", "has"] },
} as const;

const AND = new Intl.ListFormat("en-GB", { type: "conjunction" });
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** What follows "they" or "someone who". */
function predicate(claim: Claim, subject: "they" | "who", nested = false): string {
  if ("parts" in claim) {
    const parts = claim.parts.map((part) => predicate(part, subject, true));
    const list = (claim.join === "all" ? AND : OR).format(parts);
    return nested ? `(${list})` : list;
  }
  const { verb, rest } =
    "names" in claim ? be("", OR.format(claim.names.map(isolate))) : phrase(claim);
  return `${VERBS[subject][verb][claim.holds ? 1 : 0]} ${rest}`;
}

function question(claim: Claim): string {
  if ("parts" in claim || !claim.holds) return `Is it someone who ${predicate(claim, "who")}?`;
  if ("names" in claim) return `Is it ${OR.format(claim.names.map(isolate))}?`;
  const { verb, rest } = phrase(claim);
  return verb === "be" ? `Are they ${rest}?` : `Do they have ${rest}?`;
}

/** `fact` is what the answer makes known, so the sentence stands without its question. */
function answer(yes: boolean, fact: Claim): string {
  const denies =
    "parts" in fact ? fact.parts.some((part) => "holds" in part && !part.holds) : !fact.holds;
  const lead = yes ? (denies ? "That’s right" : "Yes") : "No";
  // "They are not bald or have a beard" could be heard as denying both.
  if ("parts" in fact && fact.join === "any" && denies) {
    const cases = fact.parts.map((part) => `they ${predicate(part, "they", true)}`);
    return `${lead}, either ${cases.join(", or ")}.`;
  }
  if (!("names" in fact)) return `${lead}, they ${predicate(fact, "they")}.`;
  return `${lead}, it is ${fact.holds ? "" : "not "}${OR.format(fact.names.map(isolate))}.`;
}

export const whosWho = {
  question,
  answer,
  feature: (feature: Feature): string => phrase(feature).label,
  face: (name: string, features: string[]): string =>
    features.length > 0 ? `${name}: ${features.join(", ")}` : name,
  board: "Your flaps",
  everybody: "The characters",
  yourCard: "Your card",
  yourCardIs: (face: string): string => `Your card is ${face}`,
  fitting: (name: string): string => `Who fits ${isolate(name)}’s answers`,
  ruledOut: (face: string): string => `${face} (ruled out)`,
  scores: "Scores",
  score: (name: string, wins: number, target: number): string =>
    `${isolate(name)} has won ${wins} of ${target}.`,
  left: (count: number): string => `${count} left`,
  leftFor: (name: string, count: number): string =>
    `${isolate(name)}’s answers leave ${count} ${count === 1 ? "face" : "faces"}.`,
  verdicts: { yes: "Yes", no: "No", unclear: "I can’t tell" },
  news: {
    title: "Latest questions",
    youNone: "Who is on the other card? Ask to find out!",
    none: (name: string): string => `${isolate(name)} has not asked yet.`,
    asked: (name: string, question: string): string => `${isolate(name)} asked: ${question}`,
    aloud: "A question out loud.",
    yes: "The answer is yes.",
    no: "The answer is no.",
    unclear: "That was hard to tell, so it does not count.",
    computerUnclear: "The computer cannot answer that one. No turn was lost.",
    waiting: "No answer yet…",
  },
  these: {
    question: "Is it one of these?",
    answer: (yes: boolean): string => (yes ? "Yes, it is." : "No, it is not."),
    yourCard: (yes: boolean): string =>
      yes ? "Yes, your card is lit." : "No, your card is not lit.",
    names: (names: string[]): string => AND.format(names.map(isolate)),
  },
  history: { title: "Questions so far", empty: "Nobody has asked anything in this round yet." },
  helper: {
    title: "Helpers",
    label: "Close flaps for me",
    hint: "After a question by picture or by faces, the flaps that cannot be right fall by themselves.",
  },
  status: {
    ask: "Your turn! Ask a question.",
    askAloud: "Ask out loud. Tap flaps down.",
    listen: (name: string): string => `${isolate(name)} asks. Look at your card!`,
    pass: "All done? Pass it on.",
    askAgain: "Your turn! Try another question.",
    close: "Close flaps, then end your turn.",
    end: "All done? End your turn.",
    noneOpen: "No flaps are up. Tap to open some.",
    call: (name: string): string => `Only ${isolate(name)} is left. Make the call!`,
    pick: "Tap the faces to ask about.",
    pickCall: "Tap the face you want to call.",
    answer: "A question for you!",
    turn: (name: string): string => `It is ${isolate(name)}’s turn.`,
    waiting: (name: string): string => `Waiting for ${isolate(name)} to answer.`,
    between: "The cards are ready to deal.",
  },
  actions: {
    ask: "Ask",
    faces: "Pick faces",
    words: "Own words",
    pictures: "Ask by picture",
    end: "End turn",
    done: "Done",
    callNow: "Call now",
    call: (name: string): string => `Call ${name}`,
    these: "Is it one of these?",
    answer: "Answer",
    deal: "Deal",
  },
  handOver: {
    passTo: (name: string): string => `Pass to ${isolate(name)}`,
    noPeeking: (name: string): string => `No peeking, ${isolate(name)}!`,
    hold: "Press and hold",
    keepHolding: "Keep holding…",
    remind: (name: string): string => `${isolate(name)}’s card`,
    remember: "Remember your card!",
  },
  ask: {
    title: "Ask by picture",
    pictures: "Pictures",
    empty: "Tap a picture to make a question.",
    join: "How many pictures",
    joins: { one: "Just one", all: "And", any: "Or" },
    not: "Not",
    negate: (feature: string): string => `Not: ${feature}`,
    most: (most: number): string => `A question can have ${most} pictures at most.`,
    send: "Ask it!",
  },
  words: {
    title: "Ask in your own words",
    label: "Your question",
    placeholder: "Do they look sleepy?",
    hint: "Ask something with a yes or no answer.",
    count: (used: number, most: number): string => `${used} of ${most}`,
    aloud: "I’ll say it out loud",
  },
  prompt: {
    title: (name: string): string => `${isolate(name)} asks about your card`,
    aloud: "Listen to the question, then look at your card.",
  },
  call: {
    title: (name: string): string => `Is it ${isolate(name)}?`,
    warning: "If you are right, you win the round. If not, you lose it.",
    yes: "Yes, call!",
    no: "Not yet",
  },
  reveal: {
    youWin: "You win the round!",
    wins: (name: string): string => `${isolate(name)} wins the round!`,
    youCalled: (face: string, right: boolean): string =>
      `You called ${isolate(face)}, ${right ? "and that is right!" : "but that is wrong."}`,
    called: (name: string, face: string, right: boolean): string =>
      `${isolate(name)} called ${isolate(face)}, ${right ? "and that is right!" : "but that is wrong."}`,
    noPoint: "Only right calls score in this match.",
    cardOf: (name: string): string => `${isolate(name)}’s card`,
    next: "Next round",
    finish: "See who won",
  },
  options: {
    target: "Wins to take the match",
    first: "Who starts",
    seat: (number: number): string => `Player ${number}`,
    earlyCall: "Early call",
    earlyCallHint: "Call anyone on your turn, however many flaps are up.",
    identifications: "Only right calls score",
    identificationsHint: "A wrong call loses the round, but gives nobody a point.",
  },
  howToPlay: {
    card: {
      title: "You each get a secret card",
      text: "Keep yours hidden. Can you work out who is on the other one?",
    },
    ask: {
      title: "Ask one question",
      text: "On your turn, tap a picture to ask about it. The answer is yes or no.",
    },
    close: {
      title: "Knock down the flaps",
      text: "No hat? Then down go all the hats! Tap a flap to close it, or to open it again.",
    },
    call: {
      title: "One left? Call it!",
      text: "A right call wins the round, and a wrong one loses it. Win enough rounds to take the match.",
    },
  },
};
