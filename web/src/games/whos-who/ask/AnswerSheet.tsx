import shrug from "emoji:thinking-face";
import check from "glyph:check-bold";
import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { severalFaces } from "../../../concepts/statement.ts";
import { useMessages } from "../../../messages/index.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { seatName } from "../../../ui/players/player.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { Answer, Face } from "../../../wire/generated.ts";
import { Understood } from "../../characters/ask/Understood.tsx";
import { Portrait } from "../../characters/board/Card.tsx";
import { Faces } from "../../characters/board/Faces.tsx";
import type { Match } from "../match.ts";
import "./answer-sheet.css";

type Props = { match: Match; card: Face; onClose: () => void };

/** A question for this player to answer, beside the card that it is about. */
export function AnswerSheet({ match, card, onClose }: Props): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, pack, play } = match;
  const asked = view.questions.at(-1);
  const [sent, setSent] = useState(false);

  const [bounced, setBounced] = useState(false);
  const question = asked && "question" in asked ? asked.question : null;
  const faces = question && severalFaces(question);

  async function send(answer: Answer): Promise<void> {
    setSent(true);
    const move = { type: "answer", turn: view.turn, answer } as const;
    const refusal = await play(move, ["stale", "nothing_to_answer", "look_again"]);
    setBounced(refusal?.code === "look_again");
    if (refusal) setSent(false);
  }

  const give = (answer: Answer): { disabled: boolean; onClick: () => void; children: string } => ({
    disabled: sent,
    onClick: (): void => void send(answer),
    children: words.verdicts[answer],
  });
  return (
    <Sheet
      title={words.prompt.title(seatName(messages, match, view.active))}
      class="who-answer"
      onClose={onClose}
      footer={
        <>
          <Button harmful tone="mint" glyph={check} {...give("yes")} />
          <Button harmful tone="coral" glyph={cross} {...give("no")} />
          {!question && <Button picture={shrug} {...give("unclear")} />}
        </>
      }
    >
      <div class="who-beside">
        <Portrait deck={pack} face={card} label={words.yourCardIs} />
        <strong dir="auto">
          {faces ? (
            words.these.question
          ) : question ? (
            <Understood deck={pack} question={question} />
          ) : (
            (asked && "words" in asked && asked.words) || words.prompt.aloud
          )}
        </strong>
      </div>
      {faces && <Faces deck={pack} faces={faces} look="cards" />}
      {question && (
        <p class="who-bounce" role="alert">
          {bounced && words.prompt.lookAgain}
        </p>
      )}
    </Sheet>
  );
}
