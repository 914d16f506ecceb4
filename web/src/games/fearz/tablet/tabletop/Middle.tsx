import finger from "emoji:backhand-index-pointing-up";
import eyes from "emoji:eyes";
import question from "emoji:red-question-mark";
import pauseGlyph from "glyph:pause-fill";
import playGlyph from "glyph:play-fill";
import type { JSX } from "preact";
import { backPicture } from "../../../../art/backs.ts";
import { useMessages } from "../../../../messages/index.ts";
import { Button } from "../../../../ui/controls/Button.tsx";
import { FearCard } from "../../cards/FearCard.tsx";
import { GuessPictures } from "../../cards/GuessPictures.tsx";
import type { FearzProps } from "../../props.ts";
import { Countdown } from "../../round/Clock.tsx";
import { mayPeek } from "./step.ts";

type Props = FearzProps & {
  /** Someone is guessing or peeking. */
  busy: boolean;
  onPause: (paused: boolean) => void;
  onPeek: () => void;
};

/** The Fear card, between the last guess and the shared buttons. */
export function Middle(props: Props): JSX.Element {
  const { view, options, players, play, busy, onPause, onPeek } = props;
  const words = useMessages().fearzTablet.table;
  const { round, turned, paused } = view;
  const guess = view.guesses.at(-1);
  const timed = options.pace !== null || (paused && view.stage === "starting");

  return (
    <div class="tablet-middle" inert={busy}>
      <div class="tablet-aside">
        {guess ? (
          <GuessPictures guess={guess} players={players} />
        ) : (
          <p>
            <span class="tablet-hint-pictures">
              <img src={backPicture("monster")} alt="" />
              <img class="inked" src={question} alt="" />
            </span>
            {words.hint}
          </p>
        )}
      </div>
      <div class="tablet-pile">
        <FearCard fear={view.fear} turned={turned} monsters={view.monsters} />
        <button
          type="button"
          aria-label={words.turn}
          data-about={turned}
          onClick={(): unknown => play({ type: "flip", round, turned }, ["stale"])}
        />
        {options.pace === null && turned === 1 && !busy && (
          <img class="tablet-tap inked" src={finger} alt={words.tapCard} />
        )}
      </div>
      <div class="tablet-aside tablet-controls">
        {options.pace !== null && (
          <span class="tablet-clock">
            {view.stage === "acting" && !paused && (
              <Countdown seconds={options.pace} round={round} turned={turned} alone />
            )}
          </span>
        )}
        {timed && (
          <Button
            tone={paused ? "mint" : "plain"}
            glyph={paused ? playGlyph : pauseGlyph}
            onClick={(): void => onPause(!paused)}
          >
            {paused ? words.resume : words.pause}
          </Button>
        )}
        {view.players.some((_, seat) => mayPeek(view, options, seat)) && (
          <Button picture={eyes} onClick={onPeek}>
            {words.peek}
          </Button>
        )}
      </div>
    </div>
  );
}
