import crown from "emoji:crown";
import trophy from "emoji:trophy";
import next from "glyph:arrow-right-bold";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { backPicture } from "../../art/backs.ts";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { FlipCard } from "../../ui/FlipCard.tsx";
import { singleTap } from "../../ui/single-tap.ts";
import { useArmed } from "../../ui/use-armed.ts";
import type { Call } from "../../wire/generated.ts";
import { Portrait } from "./Card.tsx";
import { nameOf } from "./claim.ts";
import { LookBackButton } from "./LookBack.tsx";
import { seatName, seatsFrom, type Table } from "./table.ts";
import "./reveal.css";

const SUSPENSE_MILLISECONDS = 250;

type Props = {
  table: Table;
  call: Call;
  final: boolean;
  onDismiss: (() => void) | null;
  onLookBack: () => void;
};

export function Reveal({ table, call, final, onDismiss, onLookBack }: Props): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { pack, seat: viewer } = table;
  const heading = useRef<HTMLHeadingElement>(null);
  const [faceUp, setFaceUp] = useState(false);
  const armed = useArmed();
  const called = nameOf(pack, call.face);

  useEffect(() => {
    // Whatever had the focus has left with the board.
    heading.current?.focus();
    const timer = setTimeout(() => setFaceUp(true), SUSPENSE_MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, []);

  return (
    <section class="who-reveal">
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {call.winner === viewer
            ? words.reveal.youWin
            : words.reveal.wins(seatName(messages, table, call.winner))}
        </h2>
        <p>
          {call.by === viewer
            ? words.reveal.youCalled(called, call.right)
            : words.reveal.called(seatName(messages, table, call.by), called, call.right)}
        </p>
        {!call.right && table.options.identifications_only && (
          <p class="hint">{words.reveal.noPoint}</p>
        )}
      </header>
      <div class="who-reveal-cards">
        {seatsFrom(table).map((seat) => {
          const [player, card] = [table.players[seat], call.cards[seat]];
          return (
            <figure key={seat}>
              <FlipCard
                faceUp={faceUp}
                front={card !== undefined && <Portrait deck={pack} face={card} />}
                back={<img src={backPicture("character")} alt="" />}
              />
              <figcaption>
                {player && <Avatar player={player} />}
                {seat === call.winner && <img class="who-crown inked" src={crown} alt="" />}
                {seat === viewer
                  ? words.yourCard
                  : words.reveal.cardOf(seatName(messages, table, seat))}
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
            glyph={final ? undefined : next}
            picture={final ? trophy : undefined}
            disabled={!armed}
            onClick={singleTap(onDismiss)}
          >
            {final ? words.reveal.finish : words.reveal.next}
          </Button>
        )}
      </div>
      {(call.winner === viewer || viewer === null) && faceUp && <Confetti />}
    </section>
  );
}
