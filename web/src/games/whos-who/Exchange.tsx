import people from "emoji:busts-in-silhouette";
import speech from "emoji:speech-balloon";
import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { classes } from "../../ui/classes.ts";
import type { Asked, Deck, Seat } from "../../wire/generated.ts";
import { claimOf, featureKey, partsOf } from "./claim.ts";
import { FeaturePicture } from "./FeaturePicture.tsx";
import { seatName, type Table } from "./table.ts";
import { wordAnswer, wordQuestion } from "./wording.ts";
import "./exchange.css";

const TONES = { yes: "tone-mint", no: "tone-coral", unclear: "tone-sun" };
/** Beyond this many letters a question and its answer do not both fit a bubble on a phone. */
const ROOM = 84;

/** What the answer makes known. Pictures side by side read as "and", so an "or" has a stroke. */
function Pictures({ asked, deck }: { asked: Asked; deck: Deck }): JSX.Element {
  if (!("question" in asked)) return <img class="who-feature inked" src={speech} alt="" />;
  const fact = claimOf(asked.question, deck, asked.answer === "yes");
  const parts = partsOf(fact);
  if (parts.length === 0) return <img class="who-feature" src={people} alt="" />;
  return (
    <span
      class={classes(
        "who-pictures",
        parts.length > 1 && "who-pictures-many",
        "join" in fact && `who-pictures-${fact.join}`,
      )}
    >
      {parts.slice(0, 3).map((part) => (
        <FeaturePicture key={featureKey(part)} feature={part} holds={part.holds} />
      ))}
    </span>
  );
}

type Props = { table: Table; by: Seat; asked: Asked | undefined; brief?: boolean };

/** One question and its answer, in a bubble beside whoever asked. */
export function Exchange({ table, by, asked, brief }: Props): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const [player, name, mine] = [
    table.players[by],
    seatName(messages, table, by),
    by === table.seat,
  ];
  const question = asked ? wordQuestion(words, table.pack, asked) : "";
  const answer = asked ? wordAnswer(words, table.pack, asked) : "";
  const long = brief && question.length + answer.length > ROOM;
  // An answer about the deck repeats its question, so the question can give way.
  const answerOnly = long && asked && "question" in asked;
  return (
    <div class={classes("who-exchange", !mine && "who-exchange-theirs")}>
      {player && <Avatar player={player} />}
      <div
        class={classes(
          "who-bubble",
          asked?.answer ? TONES[asked.answer] : "tone-plain",
          long && "who-bubble-long",
        )}
      >
        {asked && <Pictures asked={asked} deck={table.pack} />}
        {asked ? (
          <p>
            <span class={answerOnly ? "visually-hidden" : "who-bubble-question"} dir="auto">
              {mine ? question : words.news.asked(name, question)}
            </span>{" "}
            <strong>{answer}</strong>
          </p>
        ) : (
          <p class="who-bubble-empty">{mine ? words.news.youNone : words.news.none(name)}</p>
        )}
      </div>
    </div>
  );
}
