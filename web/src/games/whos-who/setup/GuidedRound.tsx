import yes from "emoji:check-mark-button";
import megaphone from "emoji:megaphone";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PoseName } from "../../../art/animals/poses.ts";
import { backPicture } from "../../../art/backs.ts";
import { useMessages } from "../../../messages/index.ts";
import { perform } from "../../../sound/cue.ts";
import type { Sound } from "../../../sound/recipes.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { FlipCard } from "../../../ui/FlipCard.tsx";
import { Pointer } from "../../../ui/Pointer.tsx";
import { Figure } from "../../../ui/players/Figure.tsx";
import { FeaturePicture } from "../../characters/questions/FeaturePicture.tsx";
import { Example } from "../../characters/setup/Lessons.tsx";
import { GuideStep, Onward } from "../../GuideStep.tsx";
import type { HowToPlayProps } from "../../game.ts";
import { FACES, SECRET } from "./guided-faces.ts";
import "./guided-round.css";

const STEPS = ["hat", "hatless", "glasses", "glassesless", "call", "found"] as const;
const MOODS: PoseName[] = ["look", "idle", "think", "worry", "breath", "clap"];

/** A made-up round on six faces, in which a hand points at each tap. */
export function GuidedRound({ onDone }: HowToPlayProps): JSX.Element {
  const { guide, whosWho } = useMessages();
  const [at, setAt] = useState(0);
  const [closed, setClosed] = useState<string[]>([]);
  const step = STEPS[at] ?? "found";
  const trait = at < STEPS.indexOf("glasses") ? "hat" : "glasses";
  const closing = step === "hatless" || step === "glassesless";
  const due = FACES.filter((face) => closing && !face[trait] && !closed.includes(face.name));
  const picture = <FeaturePicture feature={{ trait, word: null }} />;

  function next(sound: Sound): void {
    perform([{ sounds: [sound] }]);
    setAt(at + 1);
  }

  function tap(name: string): void {
    const isDue = due.some((face) => face.name === name);
    perform([{ sounds: [isDue ? "flap" : "no"] }]);
    if (isDue) setClosed([...closed, name]);
    if (isDue && due.length === 1) setAt(at + 1);
  }

  function controls(): JSX.Element {
    if (step === "found") return <Onward last onClick={onDone} />;
    if (closing)
      return (
        <span class="guide-row guide-answer">
          {picture}
          <img class="inked" src={yes} alt="" />
        </span>
      );
    if (step === "call")
      return (
        <Button size="large" tone="coral" picture={megaphone} onClick={(): void => next("right")}>
          {whosWho.actions.call(SECRET)}
          <Pointer />
        </Button>
      );
    return (
      <button
        type="button"
        class="pressable tone-sun guide-key"
        aria-label={trait === "hat" ? guide.whosWho.askHat : guide.whosWho.askGlasses}
        onClick={(): void => next("yes")}
      >
        {picture}
        <Pointer />
      </button>
    );
  }

  return (
    <GuideStep
      caption={guide.whosWho[step]}
      progress={at / (STEPS.length - 1)}
      controls={controls()}
    >
      <div class="guide-row guide-who">
        <div class="guide-rival">
          <Figure player={{ avatar: "owl" }} pose={MOODS[at] ?? "idle"} />
          <FlipCard
            faceUp={step === "found"}
            back={<img src={backPicture("character")} alt="" />}
            front={<Example name={SECRET} face={FACES.findIndex(({ name }) => name === SECRET)} />}
          />
        </div>
        <div class="guide-faces">
          {FACES.map(({ name }, face) => (
            <button
              key={name}
              type="button"
              aria-label={name}
              aria-pressed={closed.includes(name)}
              aria-disabled={!closing}
              onClick={(): void => tap(name)}
            >
              <Example name={name} face={face} open={!closed.includes(name)} />
              {due[0]?.name === name && <Pointer />}
            </button>
          ))}
        </div>
      </div>
    </GuideStep>
  );
}
