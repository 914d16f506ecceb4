import { nameOf as faceName, severalFaces } from "../../concepts/statement.ts";
import { type Cue, perform } from "../../sound/cue.ts";
import type { Asked, Call, Deck, WhosWhoOptions, WhosWhoView } from "../../wire/generated.ts";
import { wordAnswer, wordBriefly, wordQuestion } from "../characters/questions/wording.ts";
import type { Change } from "../game.ts";
import { type Match, opponent } from "./match.ts";

type WhoChange = Change<WhosWhoView, WhosWhoOptions, Deck>;

function languageOf(messages: WhoChange["messages"], asked: Asked): string {
  const isOurs = "question" in asked && severalFaces(asked.question);
  return isOurs ? messages.language : messages.questionLanguage;
}

function question({ messages, pack, seat, nameOf }: WhoChange, asked: Asked): Cue[] {
  const words = messages.whosWho;
  // The asker says it out loud, so the device stays silent.
  if ("words" in asked && !asked.words) return [];
  const text =
    "question" in asked
      ? wordBriefly(words, pack, asked.question)
      : wordQuestion(words, pack, asked);
  const language = languageOf(messages, asked);
  const isBare = asked.by === seat || language !== messages.language;
  return [{ words: isBare ? text : words.news.asked(nameOf(asked.by), text), language }];
}

function answer({ messages, pack, seat, isComputer }: WhoChange, asked: Asked): Cue[] {
  const words = messages.whosWho;
  if (asked.answer === null) return [];
  const text =
    "question" in asked && severalFaces(asked.question)
      ? words.these.answer(asked.answer === "yes")
      : wordAnswer(words, pack, asked, isComputer(opponent(asked.by)));
  if (asked.answer === "unclear") return [{ words: text }];
  // One sound however many flaps fall, even none, so that the opponent cannot count them.
  const falls = "question" in asked && seat !== opponent(asked.by);
  const language = "question" in asked ? languageOf(messages, asked) : undefined;
  return [{ sounds: [asked.answer], words: text, language }, { sounds: falls ? ["flap"] : [] }];
}

export function verdict(
  { messages, pack, seat, nameOf, isComputer }: WhoChange,
  call: Call,
): Cue[] {
  const { reveal } = messages.whosWho;
  const face = faceName(pack, call.face);
  return [
    { sounds: ["breath"] },
    {
      sounds: [call.right ? "right" : "wrong"],
      words:
        call.by === seat
          ? reveal.youCalled(face, call.right)
          : reveal.called(nameOf(call.by), face, call.right),
      interrupts: true,
    },
    ...(call.gamble && isComputer(call.by) ? [{ words: reveal.gamble(nameOf(call.by)) }] : []),
    {
      sounds: seat === opponent(call.winner) ? [] : ["round"],
      words: call.winner === seat ? reveal.youWin : reveal.wins(nameOf(call.winner)),
    },
  ];
}

function turn({ view, messages, role, seat, nameOf, isComputer }: WhoChange): Cue[] {
  const { status } = messages.whosWho;
  if (view.active === seat) return [{ sounds: ["turn"], words: status.ask }];
  // The computer moves too quickly for its turn to be announced.
  if (isComputer(view.active)) return [];
  return [{ sounds: role === "table" ? ["turn"] : [], words: status.turn(nameOf(view.active)) }];
}

export function cues(change: WhoChange): Cue[] {
  const { view, seat } = change;
  const before = change.before?.round === view.round ? change.before : null;
  const list: Cue[] = !before && view.round > 0 ? [{ sounds: ["deal"] }] : [];

  for (const [place, asked] of view.questions.entries()) {
    const known = before?.questions[place];
    if (!known) list.push(...question(change, asked));
    if (!known?.answer) list.push(...answer(change, asked));
    if (!known && asked.answer === null && seat === opponent(asked.by))
      list.push({ sounds: ["turn"] });
  }

  if (view.call && !before?.call) list.push(...verdict(change, view.call));
  if (view.stage === "asking" && view.active !== before?.active) list.push(...turn(change));
  return list;
}

/** Flaps sound only against the computer, since a human opponent could hear and count them. */
export function soundFlap({ players, role }: Match): void {
  if (role === "player" && players.some(({ level }) => level !== null))
    perform([{ sounds: ["flap"] }]);
}
