import finger from "emoji:backhand-index-pointing-up";
import yes from "emoji:check-mark-button";
import no from "emoji:cross-mark";
import eyes from "emoji:eyes";
import masks from "emoji:performing-arts";
import type { JSX } from "preact";
import { backPicture } from "../../../art/backs.ts";
import { reactionPicture } from "../../../art/reactions.ts";
import { useMessages } from "../../../messages/index.ts";
import { Pointer } from "../../../ui/Pointer.tsx";
import { GuessPictures } from "../cards/GuessPictures.tsx";
import { useNames, wordGuess } from "../names.ts";
import type { FearzProps } from "../props.ts";

/** It shows the card's back, so it is the same for everyone. */
const RULE = [
  [backPicture("monster"), yes, masks],
  [backPicture("monster"), no, reactionPicture("pass")],
].flat();

type Props = Pick<FearzProps, "view" | "players"> & {
  /**
   * A message for this player only, shown in place of the news. Each new `count` shows it afresh.
   */
  nudge: { text: string; count: number } | null;
  /** Whether to show a newcomer how to react. */
  teaching?: boolean;
};

/** The line under the Fear card: a nudge, the round's last guess, or how to make one. */
export function News({ view, players, nudge, teaching }: Props): JSX.Element {
  const { fearz } = useMessages();
  const nameOf = useNames(players);
  const guess = view.guesses.at(-1);
  if (nudge)
    return (
      <div key={`nudge ${nudge.count}`} class="fearz-news fearz-news-card tone-sun">
        <img class="inked" src={eyes} alt="" />
        <p>{nudge.text}</p>
      </div>
    );
  if (guess)
    return (
      <div key={view.guessed} class="fearz-news fearz-news-card fearz-news-guess tone-pink">
        <GuessPictures guess={guess} players={players} />
        <p>
          {view.waiting === view.me?.seat ? fearz.guess.youWait : wordGuess(fearz, nameOf, guess)}
        </p>
      </div>
    );
  if (teaching)
    return (
      <div class="fearz-news fearz-news-card fearz-lesson-line tone-sun">
        <Pointer />
        <span class="fearz-rule">
          {RULE.map((picture, at) => (
            <img key={at} src={picture} alt="" />
          ))}
        </span>
        <p>{fearz.react.lesson}</p>
      </div>
    );
  const idle = view.me ? fearz.guess.notYet : fearz.guess.watching;
  return (
    <div class="fearz-news">
      <img class="inked" src={view.me?.can_guess ? finger : eyes} alt="" />
      <p>{view.me?.can_guess ? fearz.guess.hint : idle}</p>
    </div>
  );
}
