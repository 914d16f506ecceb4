import lens from "emoji:magnifying-glass-tilted-left";
import onward from "glyph:arrow-right-bold";
import trophy from "glyph:trophy-fill";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { Confetti } from "../../../ui/Confetti.tsx";
import { classes } from "../../../ui/classes.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { useSuspense } from "../../../ui/motion.ts";
import { Avatar } from "../../../ui/players/Avatar.tsx";
import { PlayerName } from "../../../ui/players/PlayerName.tsx";
import type { Player } from "../../../ui/players/player.ts";
import type { FearzView } from "../../../wire/generated.ts";
import { ScoringCard } from "../cards/ScoringCard.tsx";
import { SecretCards } from "../cards/SecretCards.tsx";
import { SendButton } from "../controls/SendButton.tsx";
import { FOCUS_HOME } from "../controls/use-focus-keeper.ts";
import { useNames, wordGuess } from "../names.ts";
import type { FearzProps } from "../props.ts";
import { GuessScene } from "../stage/GuessScene.tsx";
import { Night } from "../stage/Night.tsx";
import { LookBack } from "./LookBack.tsx";
import "./reveal.css";

type Props = {
  /** The view in which the round ended. */
  view: FearzView;
  players: readonly Player[];
  scream: boolean;
  /** Sized for a shared screen. */
  large?: boolean;
  /** Without it there is no button. */
  onDismiss?: () => unknown;
  /** The game as it is now, for a device that may look back. */
  live?: Pick<FearzProps, "view" | "consult">;
};

/** The end of a round: who found whom, the points, and everyone's cards. */
export function Reveal({ view, players, scream, large, onDismiss, live }: Props): JSX.Element {
  const { fearz } = useMessages();
  const nameOf = useNames(players);
  const section = useRef<HTMLElement>(null);
  const guess = view.guesses.at(-1);
  const over = view.stage === "over";
  const [lookingBack, setLookingBack] = useState(false);
  const told = useSuspense() === "told" || !guess;
  const played = view.recap?.notes.some((note) => note.choices);
  // The focused control was removed with the round's screen.
  useLayoutEffect(() => section.current?.focus({ preventScroll: true }), []);

  const next = (size: "medium" | "large"): JSX.Element | undefined =>
    onDismiss && (
      <SendButton
        size={size}
        tone={over ? "sun" : "mint"}
        glyph={over ? trophy : onward}
        onSend={onDismiss}
      >
        {over ? fearz.reveal.finish : fearz.reveal.next}
      </SendButton>
    );

  return (
    <section
      ref={section}
      class={classes("fearz fearz-reveal", large && "fearz-reveal-shared", !told && "fearz-untold")}
      aria-label={fearz.prompt.round(view.round)}
      {...FOCUS_HOME}
    >
      {guess && (
        <header class="fearz-found haunted">
          <Night beat={0} />
          <GuessScene guess={guess} players={players} />
          <h2>{wordGuess(fearz, nameOf, guess)}</h2>
          <p>{fearz.reveal.bothScore}</p>
        </header>
      )}
      <ul
        class="fearz-hands"
        aria-label={view.reveal ? fearz.reveal.cards : fearz.reveal.points}
        style={{ "--columns": players.length > 4 ? 2 : 1 }}
      >
        {players.map((player, seat) => {
          const points = view.players[seat]?.points ?? 0;
          const scored = seat === guess?.by || seat === guess?.seat;
          const before = scored ? points - 1 : points;
          const hand = view.reveal?.[seat];
          return (
            <li
              key={seat}
              class={classes(scored && told && "fearz-scored")}
              style={{ "--seat": seat }}
            >
              <span class="fearz-hand-owner">
                <Avatar player={player} />
                <PlayerName player={player} />
              </span>
              {hand && <SecretCards hand={told ? hand : null} scream={scream} />}
              <ScoringCard key={told} points={told ? points : before} from={before} />
              {scored && told && <strong class="fearz-gained">{fearz.reveal.gained}</strong>}
            </li>
          );
        })}
      </ul>
      <div class="fearz-onward">
        {live && played && (
          <Button picture={lens} onClick={(): void => setLookingBack(true)}>
            {fearz.lookBack.title}
          </Button>
        )}
        {next("large")}
      </div>
      {guess && told && <Confetti />}
      {live && lookingBack && (
        <LookBack
          view={live.view}
          consult={live.consult}
          players={players}
          round={view.round}
          onward={next("medium")}
          onClose={(): void => setLookingBack(false)}
        />
      )}
    </section>
  );
}
