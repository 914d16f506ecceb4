import type { JSX } from "preact";
import { backPicture } from "../../../art/backs.ts";
import { useMessages } from "../../../messages/index.ts";
import { Steps } from "../../../ui/Steps.tsx";
import { Example, LESSONS } from "../../characters/setup/Lessons.tsx";
import type { HowToPlayProps } from "../../game.ts";
import { WithGuide } from "../../WithGuide.tsx";
import { GuidedRound } from "./GuidedRound.tsx";

export function HowToPlay({ onDone }: HowToPlayProps): JSX.Element {
  const words = useMessages().whosWho.howToPlay;
  const card = (
    <div class="who-lesson">
      <Example name="Nia" face={13} />
      <img class="who-lesson-back" src={backPicture("character")} alt="" />
    </div>
  );
  const steps = [
    { ...words.card, picture: card },
    { ...words.ask, picture: LESSONS.ask },
    { ...words.close, picture: LESSONS.close },
    { ...words.call, picture: LESSONS.call },
  ];
  return (
    <WithGuide Round={GuidedRound} onDone={onDone}>
      <Steps steps={steps} onDone={onDone} />
    </WithGuide>
  );
}
