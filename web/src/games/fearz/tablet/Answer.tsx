import speech from "emoji:speech-balloon";
import yes from "glyph:check-bold";
import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Button } from "../../../ui/Button.tsx";
import type { FearzMove, Monster, Seat } from "../../../wire/generated.ts";
import { GuessPicker } from "../GuessPicker.tsx";
import { useNames } from "../names.ts";
import type { FearzProps } from "../props.ts";
import { Heading } from "./Heading.tsx";

type Props = Pick<FearzProps, "view" | "options" | "players"> & {
  by: Seat;
  rival: Seat;
  onAnswer: (move: FearzMove) => void;
  onClose: () => void;
};

/** The last tap of a guess: the guesser's monster or, with printed cards, the rival's verdict. */
export function Answer(props: Props): JSX.Element | null {
  const { view, options, players, by, rival, onAnswer, onClose } = props;
  const words = useMessages().fearzTablet.guess;
  const nameOf = useNames(players);
  const [guesser, guessed] = [players[by], players[rival]];
  const about = { round: view.round, seat: rival };
  if (!guesser || !guessed) return null;

  const verdict = (right: boolean): void => onAnswer({ type: "verdict", ...about, right });
  const question = words.judge(nameOf(rival), nameOf(by));
  return (
    <div
      class="tablet-answer"
      // This opens under the finger, where the second half of a double tap would cost a point.
      onClickCapture={(event: MouseEvent): void => {
        if (event.detail === 2) event.stopPropagation();
      }}
    >
      {options.mode === "cards_and_tablet" ? (
        <div class="tablet-panel tone-grape" role="dialog" aria-label={question}>
          <div class="tablet-panel-pictures">
            <Avatar player={{ avatar: guesser.avatar }} />
            <img class="inked" src={speech} alt="" />
            <Avatar player={{ avatar: guessed.avatar }} />
          </div>
          <Heading>{question}</Heading>
          <div class="tablet-verdicts">
            <Button tone="mint" glyph={yes} onClick={(): void => verdict(true)}>
              {words.right}
            </Button>
            <Button tone="coral" glyph={cross} onClick={(): void => verdict(false)}>
              {words.wrong}
            </Button>
          </div>
          <Button onClick={onClose}>{words.cancel}</Button>
        </div>
      ) : (
        <GuessPicker
          rival={{ ...guessed, away: false }}
          monsters={view.monsters}
          onGuess={(monster: Monster): void => onAnswer({ type: "guess", ...about, monster })}
          onClose={onClose}
        />
      )}
    </div>
  );
}
