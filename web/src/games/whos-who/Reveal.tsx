import crown from "emoji:crown";
import megaphone from "emoji:megaphone";
import star from "emoji:star";
import trophy from "emoji:trophy";
import next from "glyph:arrow-right-bold";
import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { backPicture } from "../../art/backs.ts";
import { nameOf } from "../../concepts/statement.ts";
import { useMessages } from "../../messages/index.ts";
import { Confetti } from "../../ui/Confetti.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { FlipCard } from "../../ui/FlipCard.tsx";
import { useSuspense } from "../../ui/motion.ts";
import { Figure } from "../../ui/players/Figure.tsx";
import { seatName } from "../../ui/players/player.ts";
import type { Call } from "../../wire/generated.ts";
import { Portrait } from "../characters/board/Card.tsx";
import { FacePicture } from "../characters/questions/FeaturePicture.tsx";
import { LookBackButton } from "./coach/LookBack.tsx";
import { type Match, seatsFrom } from "./match.ts";
import "./reveal.css";

type Props = {
  match: Match;
  call: Call;
  final: boolean;
  onDismiss: (() => Promise<void>) | null;
  onLookBack: () => void;
};

export function Reveal({ match, call, final, onDismiss, onLookBack }: Props): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { pack, seat: viewer } = match;
  const heading = useRef<HTMLHeadingElement>(null);
  const moment = useSuspense();
  const told = moment === "told";
  const [leaving, setLeaving] = useState(false);
  const story = useId();
  const called = nameOf(pack, call.face);
  const scored = call.right || !match.options.identifications_only;

  // In a class the next partner follows at once.
  const toWinner = final && !match.lesson;

  async function leave(): Promise<void> {
    setLeaving(true);
    await onDismiss?.();
    setLeaving(false);
  }

  useEffect(() => {
    // The focused control was removed with the board.
    heading.current?.focus();
  }, []);

  return (
    <section class={`who-reveal who-reveal-${moment}`}>
      <header>
        <h2 ref={heading} tabIndex={-1} aria-describedby={story} data-rest>
          {call.winner === viewer
            ? words.reveal.youWin
            : words.reveal.wins(seatName(messages, match, call.winner))}
        </h2>
        <p class="who-called">
          <img class="inked" src={megaphone} alt="" />
          <FacePicture deck={pack} face={call.face} holds={call.right || !told} />
          <span id={story}>
            {call.by === viewer
              ? words.reveal.youCalled(called, call.right)
              : words.reveal.called(seatName(messages, match, call.by), called, call.right)}
          </span>
        </p>
        {call.gamble && match.players[call.by]?.computer && (
          <p class="hint">{words.reveal.gamble(seatName(messages, match, call.by))}</p>
        )}
        {!scored && <p class="hint">{words.reveal.noPoint}</p>}
      </header>
      <div class="who-reveal-cards">
        {seatsFrom(match).map((seat) => {
          const [player, card] = [match.players[seat], call.cards[seat]];
          const won = told && seat === call.winner;
          const before = moment === "pointing" && seat === call.by ? "point" : "breath";
          return (
            <figure key={seat} class={seat === call.by ? undefined : "who-reveal-called"}>
              <FlipCard
                faceUp={told}
                front={card !== undefined && <Portrait deck={pack} face={card} />}
                back={<img src={backPicture("character")} alt="" />}
              />
              <figcaption>
                {player && <Figure player={player} pose={won ? "cheer" : told ? "clap" : before} />}
                {won && <img class="who-crown inked" src={crown} alt="" />}
                {won && scored && <img class="who-won-star inked" src={star} alt="" />}
                {seat === viewer
                  ? words.yourCard
                  : words.reveal.cardOf(seatName(messages, match, seat))}
              </figcaption>
            </figure>
          );
        })}
      </div>
      <div class="who-reveal-buttons">
        <LookBackButton onClick={onLookBack} />
        {onDismiss && (
          <Button
            size="large"
            tone="mint"
            glyph={toWinner ? undefined : next}
            picture={toWinner ? trophy : undefined}
            disabled={leaving}
            onClick={leave}
          >
            {toWinner ? words.reveal.finish : words.reveal.next}
          </Button>
        )}
      </div>
      {(call.winner === viewer || viewer === null) && told && <Confetti />}
    </section>
  );
}
