import check from "glyph:check-bold";
import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { seatName } from "../../ui/player.ts";
import type { Asked, Deck, Question, Split, Verdict } from "../../wire/generated.ts";
import { severalFaces } from "./claim.ts";
import { Faces } from "./Faces.tsx";
import { QuestionPicture } from "./QuestionPicture.tsx";
import type { Table } from "./table.ts";
import { wordBriefly, wordQuestion } from "./wording.ts";

function Put({ deck, question }: { deck: Deck; question: Question }): JSX.Element {
  const { whosWho } = useMessages();
  const faces = severalFaces(question);
  return (
    <>
      <p class="who-compared-question">
        <QuestionPicture deck={deck} question={question} />
        <strong>{wordBriefly(whosWho, deck, question)}</strong>
      </p>
      {faces && <Faces deck={deck} faces={faces} look="small" />}
    </>
  );
}

function Figures({ split: { yes, no, chance } }: { split: Split }): JSX.Element {
  const { lookBack, percent } = useMessages().coach;
  return <small>{lookBack.figures(yes.length, no.length, percent(chance))}</small>;
}

type Props = { table: Table; number: number; asked: Asked; verdict: Verdict | null };

/** One question beside the one that the coach would have asked. */
export function Comparison({ table, number, asked, verdict }: Props): JSX.Element {
  const messages = useMessages();
  const { whosWho } = messages;
  const words = messages.coach.lookBack;
  const { pack } = table;
  const [player, mine] = [table.players[asked.by], asked.by === table.seat];

  function pick(): JSX.Element {
    const { verdicts } = words;
    if (!verdict)
      return <p>{asked.answer === "unclear" ? verdicts.handedBack : verdicts.unknown}</p>;
    const { best, good } = verdict;
    if (!best) return <p>{verdicts.knew}</p>;
    const same = JSON.stringify(best.question) === JSON.stringify(verdict.asked.question);
    return (
      <>
        <Put deck={pack} question={best.question} />
        {!same && <Figures split={best} />}
        {good && (
          <small class="who-compared-good">
            <Icon glyph={check} />
            {same ? verdicts.same : mine ? verdicts.good : verdicts.goodOther}
          </small>
        )}
      </>
    );
  }

  return (
    <li class="who-compared">
      <div>
        <h3>
          {number}.{player && <Avatar player={player} />}
          {mine ? words.youAsked : words.asked(seatName(messages, table, asked.by))}
        </h3>
        {"question" in asked ? (
          <Put deck={pack} question={asked.question} />
        ) : (
          <strong dir="auto">{wordQuestion(whosWho, pack, asked)}</strong>
        )}
        {verdict && <Figures split={verdict.asked} />}
        {asked.answer && <small>{words.answer(whosWho.verdicts[asked.answer])}</small>}
      </div>
      <div class={!verdict?.best ? "tone-plain" : verdict.good ? "tone-mint" : "tone-sun"}>
        <h3>{words.best}</h3>
        {pick()}
      </div>
    </li>
  );
}
