import type { Cue } from "../../sound/cue.ts";
import type { Deck, OneSecretOptions, OneSecretView } from "../../wire/generated.ts";
import type { Change } from "../game.ts";
import { ownTeam, teamName } from "./match.ts";
import { wordAnswer, wordChoice } from "./wording.ts";

export function cues(change: Change<OneSecretView, OneSecretOptions, Deck>): Cue[] {
  const { view, messages, pack, role } = change;
  const before = change.before?.round === view.round ? change.before : null;
  const list: Cue[] = !before && view.round > 0 ? [{ sounds: ["deal"] }] : [];
  // Thirty phones in one classroom must not all speak.
  const speaks = role !== "player" || view.teams.flatMap(({ seats }) => seats).length <= 6;
  const last = view.turns.at(-1);
  const found = view.card !== null && before?.card === null;

  if (last && before && (found || view.tries > before.tries)) {
    const words = `${wordChoice(messages, pack, last.choice)} ${wordAnswer(messages, pack, last)}`;
    const isCall = "call" in last.choice;
    const sound = last.answer ? (isCall ? "right" : "yes") : isCall ? "wrong" : "no";
    list.push({
      sounds: [sound],
      words: speaks ? words : undefined,
      language: isCall ? undefined : messages.questionLanguage,
      interrupts: true,
    });
    list.push({ sounds: [found ? "round" : "flap"] });
  }
  if (view.stage === "asking" && view.turn !== before?.turn && view.teams.length > 1) {
    const words = speaks ? messages.oneSecret.turnOf(teamName(messages, view.active)) : undefined;
    list.push({
      sounds: role === "player" && ownTeam(change) !== view.active ? [] : ["turn"],
      words,
    });
  }
  return list;
}
