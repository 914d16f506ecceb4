import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { perform } from "../../../sound/cue.ts";
import type { Sound } from "../../../sound/recipes.ts";
import { Pointer } from "../../../ui/Pointer.tsx";
import { Figure } from "../../../ui/players/Figure.tsx";
import { useAfter } from "../../../ui/use-after.ts";
import type { Choice, Hand, Monster } from "../../../wire/generated.ts";
import { GuideStep, Onward } from "../../GuideStep.tsx";
import type { HowToPlayProps } from "../../game.ts";
import { FearCard } from "../cards/FearCard.tsx";
import { ScoringCard } from "../cards/ScoringCard.tsx";
import { SecretCards } from "../cards/SecretCards.tsx";
import { ChoicePicture, MonsterPicture } from "../cast/pictures.tsx";
import { GuessScene } from "../stage/GuessScene.tsx";
import "./guided-round.css";

/** The newcomer is the cub of their Reaction card. */
const [YOU, PANDA, FROG] = [{ avatar: "laugh" }, { avatar: "panda" }, { avatar: "frog" }];
const PLAYERS = [YOU, PANDA, FROG];
const HAND: Hand = { monster: "ghost", reaction: "laugh" };

type Turn = { card: number; monsters: Monster[]; choices: [Choice, Choice, Choice] };

/** The Dragon is first on both, where the style sheet rings it. */
const FIRST: Turn = {
  card: 1,
  monsters: ["dragon", "ghost", "witch"],
  choices: ["laugh", "sneeze", "pass"],
};
const SECOND: Turn = {
  card: 2,
  monsters: ["dragon", "spider", "mummy"],
  choices: ["pass", "sneeze", "wave"],
};
const MISS_MS = 3000;
const SUSPECTS: Monster[] = ["witch", "dragon", "spider"];
const STEPS = [
  "cards",
  "secret",
  "mine",
  "watch",
  "calm",
  "again",
  "both",
  "which",
  "paid",
] as const;

/** A made-up round, in which a hand points at each tap. */
export function GuidedRound({ onDone }: HowToPlayProps): JSX.Element {
  const { app, fearz, guide } = useMessages();
  const [at, setAt] = useState(0);
  const [miss, setMiss] = useState<Monster | null>(null);
  const step = STEPS[at] ?? "paid";
  const turn = at < STEPS.indexOf("calm") ? FIRST : SECOND;

  // The clues come back once a wrong guess has been played out.
  useAfter(MISS_MS, miss, () => setMiss(null));

  function next(...sounds: Sound[]): void {
    perform([{ sounds }]);
    setAt(at + 1);
  }

  function guess(monster: Monster): void {
    const right = monster === "dragon";
    perform([{ sounds: ["breath"] }, { sounds: [right ? "right" : "wrong"] }]);
    if (right) setAt(at + 1);
    else setMiss(monster);
  }

  const key = (
    label: string,
    picture: JSX.Element,
    right: boolean,
    run: () => void,
  ): JSX.Element => (
    <button
      key={label}
      type="button"
      class="pressable guide-key daylight"
      aria-label={label}
      onClick={run}
    >
      {picture}
      {right && <Pointer />}
    </button>
  );
  const reactionKey = (choice: "laugh" | "pass"): JSX.Element => {
    const right = choice === turn.choices[0];
    const label = choice === "pass" ? fearz.react.pass : fearz.reactions[choice];
    return key(label, <ChoicePicture choice={choice} />, right, () =>
      right ? next(...turn.choices) : perform([{ sounds: ["no"] }]),
    );
  };
  const scene = (monster: Monster): JSX.Element => (
    <GuessScene
      key={monster}
      guess={{ by: 0, seat: 1, monster, right: step === "paid" }}
      players={PLAYERS}
    />
  );
  const clues = (
    <div class="guide-row guide-clues">
      {[FIRST, SECOND].map((fear) => (
        <div key={fear.card}>
          <FearCard fear={fear} turned={fear.card} />
          <Figure player={PANDA} pose="sneeze" />
        </div>
      ))}
    </div>
  );

  function moment(): [stage: JSX.Element, controls: JSX.Element | JSX.Element[]] {
    switch (step) {
      case "cards":
      case "secret":
        return [
          <div key="hand" class="guide-hand">
            <SecretCards hand={step === "secret" ? HAND : null} scream={false} />
          </div>,
          <Onward key={step} onClick={(): void => next("flip")} />,
        ];
      case "mine":
      case "calm":
      case "watch":
      case "again": {
        const shown = step === "watch" || step === "again";
        return [
          <>
            <div class="guide-row guide-table">
              <SecretCards hand={HAND} scream={false} />
              <FearCard fear={turn} turned={turn.card} />
            </div>
            <div class="guide-row guide-players">
              {PLAYERS.map((player, seat) => (
                <Figure
                  key={seat}
                  player={player}
                  pose={(shown && turn.choices[seat]) || "think"}
                />
              ))}
            </div>
          </>,
          shown ? (
            <Onward key={step} onClick={(): void => next("flip")} />
          ) : (
            [reactionKey("laugh"), reactionKey("pass")]
          ),
        ];
      }
      case "both":
        return [
          clues,
          key(
            fearz.guess.open(app.avatars.panda),
            <Figure player={PANDA} pose="worry" />,
            true,
            () => next(),
          ),
        ];
      case "which":
        return [
          miss ? <div class="guide-guess">{scene(miss)}</div> : clues,
          SUSPECTS.map((monster) =>
            key(
              fearz.monsters[monster],
              <MonsterPicture monster={monster} />,
              monster === "dragon",
              () => guess(monster),
            ),
          ),
        ];
      case "paid":
        return [
          <div key={step} class="guide-guess">
            {scene("dragon")}
            <div class="guide-row">
              <ScoringCard points={3} from={2} />
              <ScoringCard points={3} from={2} />
            </div>
          </div>,
          <Onward key={step} last onClick={onDone} />,
        ];
    }
  }

  const [stage, controls] = moment();
  return (
    <GuideStep caption={guide.fearz[step]} progress={at / (STEPS.length - 1)} controls={controls}>
      {stage}
    </GuideStep>
  );
}
