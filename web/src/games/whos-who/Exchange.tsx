import speech from "emoji:speech-balloon";
import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { classes } from "../../ui/classes.ts";
import { seatName } from "../../ui/player.ts";
import type { Asked, Deck, Seat } from "../../wire/generated.ts";
import { claimOf, featureKey, partsOf, severalFaces } from "./claim.ts";
import { Faces } from "./Faces.tsx";
import { FacePicture, FeaturePicture } from "./FeaturePicture.tsx";
import { facesComputer, type Table } from "./table.ts";
import { useSqueeze } from "./use-squeeze.ts";
import { wordAnswer, wordQuestion } from "./wording.ts";
import "./exchange.css";

const TONES = { yes: "tone-mint", no: "tone-coral", unclear: "tone-sun" };
const MOST_PICTURES = 3;
const MOST_FACES = 11;

/** What the answer makes known. Pictures side by side read as "and", so an "or" has a stroke. */
function Pictures({ asked, deck }: { asked: Asked; deck: Deck }): JSX.Element {
  if (!("question" in asked)) return <img class="who-feature inked" src={speech} alt="" />;
  const { question } = asked;
  const yes = asked.answer === "yes";
  const fact = claimOf(question, deck, yes);
  const signs =
    "faces" in question
      ? question.faces.map((face) => <FacePicture key={face} deck={deck} face={face} holds={yes} />)
      : partsOf(fact).map((part) => (
          <FeaturePicture key={featureKey(part)} feature={part} holds={part.holds} />
        ));
  const either = "join" in fact ? fact.join === "any" : yes;
  return (
    <span
      class={classes(
        "who-pictures",
        signs.length > 1 && "who-pictures-many",
        either && "who-pictures-any",
      )}
    >
      {signs.slice(0, MOST_PICTURES)}
      {signs.length > MOST_PICTURES && <span aria-hidden="true">…</span>}
    </span>
  );
}

type Props = {
  table: Table;
  by: Seat;
  asked: Asked | undefined;
  /** There is room to light a question's faces among the whole deck. */
  roomy?: boolean;
};

/** One question and its answer, in a bubble beside whoever asked. */
export function Exchange({ table, by, asked, roomy }: Props): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const [player, name, mine] = [
    table.players[by],
    seatName(messages, table, by),
    by === table.seat,
  ];
  const question = asked ? wordQuestion(words, table.pack, asked) : "";
  const answer = asked ? wordAnswer(words, table.pack, asked, facesComputer(table, by)) : "";
  const bubble = useSqueeze(question + answer);
  // The opponent's answers are about one's own card: uncoloured, so that no flap is closed for them.
  const tone = asked?.answer && (mine || table.seat === null) ? TONES[asked.answer] : "tone-plain";
  const side = classes("who-exchange", by !== (table.seat ?? 0) && "who-exchange-theirs");
  const faces = asked && "question" in asked && severalFaces(asked.question);
  if (faces)
    return (
      <div class={side}>
        {player && <Avatar player={player} />}
        <div class={classes("who-bubble who-bubble-faces", tone)}>
          <p>
            {!mine && <span class="visually-hidden">{words.news.asked(name, "")}</span>}
            {words.these.question} <b>{words.these.answer(asked.answer === "yes")}</b>
          </p>
          <Faces
            deck={table.pack}
            faces={faces}
            look={roomy ? "lit" : "small"}
            most={roomy ? undefined : MOST_FACES}
          />
        </div>
      </div>
    );
  return (
    <div class={side}>
      {player && <Avatar player={player} />}
      <div
        ref={bubble}
        class={classes("who-bubble", tone, asked && "question" in asked && "who-bubble-deck")}
      >
        {asked && <Pictures asked={asked} deck={table.pack} />}
        {asked ? (
          <p>
            <span class="who-bubble-question" dir="auto">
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
