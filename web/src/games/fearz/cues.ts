import type { Cue } from "../../sound/cue.ts";
import type { Sound } from "../../sound/recipes.ts";
import type { Choice, FearzOptions, FearzView } from "../../wire/generated.ts";
import type { Change } from "../game.ts";
import { withCast } from "./cast/wording.ts";
import { wordGuess } from "./names.ts";
import type { FearzPack } from "./props.ts";
import { guessesSince } from "./turn-state.ts";

type FearzChange = Change<FearzView, FearzOptions, FearzPack>;

function reactionSounds(choices: readonly (Choice | null)[]): Sound[] {
  const frights = choices.filter((choice) => choice !== null).filter((choice) => choice !== "pass");
  return frights.length > 0 ? frights : ["pass"];
}

/** Who must take the shared device to look at their cards. */
function holder(view: FearzChange["before"]): number {
  return view?.stage === "looking" ? view.players.findIndex(({ ready }) => !ready) : -1;
}

export function cues(change: FearzChange): Cue[] {
  const { before, view, options, role, nameOf } = change;
  const messages = withCast(change.messages, change.pack);
  const list: Cue[] = [];

  const guessedBefore = before?.guessed ?? 0;
  for (const guess of guessesSince(guessedBefore, view)) {
    const words = wordGuess(messages.fearz, nameOf, guess);
    list.push({ sounds: ["breath"] });
    list.push({ sounds: [guess.right ? "right" : "wrong"], words, interrupts: guess.right });
    if (guess.right) list.push({ sounds: ["round"] });
  }

  const dealt = view.round > (before?.round ?? 0);
  if (dealt) list.push({ sounds: ["deal"] });
  const next = holder(view);
  if (role === "table" && next >= 0 && next !== holder(before))
    list.push({ words: messages.fearzTablet.handOver.passTo(nameOf(next)), interrupts: true });

  // Taking back a guess brings back a card that is not new.
  if (!view.fear || view.guessed < guessedBefore) return list;
  const turned = dealt || view.turned !== before?.turned;
  // The big screen turns the card for a whole room of phones.
  if (turned && !(role === "player" && options.mode === "shared_screen"))
    list.push({ sounds: ["flip"] });
  const { choices } = view.fear;
  if (options.mode === "distance" && choices && (turned || !before?.fear?.choices))
    list.push({ sounds: reactionSounds(choices) });
  return list;
}
