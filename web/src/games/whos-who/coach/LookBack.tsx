import chart from "emoji:chart-increasing";
import lens from "emoji:magnifying-glass-tilted-left";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { WhosWhoAdvice } from "../../../wire/generated.ts";
import { useAdvice } from "../../use-advice.ts";
import type { Match } from "../match.ts";
import { ChanceChart } from "./ChanceChart.tsx";
import { Comparison } from "./Comparison.tsx";
import { Opening } from "./Opening.tsx";
import { chances, type Ending, isCharted, notesOn, reviewOf } from "./review.ts";
import "./look-back.css";

export function LookBackButton({ onClick }: { onClick: () => void }): JSX.Element {
  const { coach } = useMessages();
  return (
    <Button picture={lens} onClick={onClick}>
      {coach.lookBack.title}
    </Button>
  );
}

type Props = {
  match: Match;
  ending: Ending;
  advice: WhosWhoAdvice | null | undefined;
  onClose: () => void;
};

export function LookBack({ match, ending, advice, onClose }: Props): JSX.Element {
  const { coach } = useMessages();
  const words = coach.lookBack;
  const review = reviewOf(advice, ending);
  const seat = match.seat ?? 0;
  const [figures, setFigures] = useState(false);

  function body(): JSX.Element {
    if (ending.questions.length === 0) return <p>{words.empty}</p>;
    if (review === undefined) return <p role="status">{coach.thinking}</p>;
    const points = review ? chances(review, ending, seat) : [];
    const notes = review ? notesOn(review, points) : (["missing"] as const);
    return (
      <div class="stack">
        {isCharted(points) && <ChanceChart match={match} seat={seat} points={points} />}
        {notes.length > 0 && <p class="hint">{notes.map((note) => words[note]).join(" ")}</p>}
        <ol class="stack" aria-label={words.questions}>
          {ending.questions.map((asked, at) => (
            <Comparison
              key={at}
              match={match}
              number={at + 1}
              asked={asked}
              step={review?.steps[at]}
            />
          ))}
        </ol>
      </div>
    );
  }

  return (
    <Sheet title={words.title} class="who-look-back" onClose={onClose}>
      <div class="stack">
        <Opening match={match} ending={ending} />
        <Button
          size="small"
          picture={chart}
          aria-expanded={figures}
          onClick={(): void => setFigures(!figures)}
        >
          {words.figures}
        </Button>
        {figures && body()}
      </div>
    </Sheet>
  );
}

/** The last round, from the winner's screen. */
export function ResultExtras(match: Match): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { round, call, questions } = match.view;
  const advice = useAdvice(match.consult, open ? `${round}` : null);
  if (!call) return null;
  return (
    <>
      <LookBackButton onClick={(): void => setOpen(true)} />
      {open && (
        <LookBack
          match={match}
          ending={{ round, call, questions }}
          advice={advice}
          onClose={(): void => setOpen(false)}
        />
      )}
    </>
  );
}
