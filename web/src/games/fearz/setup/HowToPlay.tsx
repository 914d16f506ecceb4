import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { Figure } from "../../../ui/players/Figure.tsx";
import { Steps } from "../../../ui/Steps.tsx";
import type { Choice } from "../../../wire/generated.ts";
import type { HowToPlayProps } from "../../game.ts";
import { WithGuide } from "../../WithGuide.tsx";
import { FearCard } from "../cards/FearCard.tsx";
import { ScoringCard } from "../cards/ScoringCard.tsx";
import { SecretCards } from "../cards/SecretCards.tsx";
import { ChoiceActed } from "../cast/pictures.tsx";
import { GuessScene } from "../stage/GuessScene.tsx";
import { GuidedRound } from "./GuidedRound.tsx";
import "./how-to-play.css";

const EXAMPLE_PLAYERS: { avatar: string; choice: Choice }[] = [
  { avatar: "fox", choice: "pass" },
  { avatar: "panda", choice: "sneeze" },
  { avatar: "frog", choice: "pass" },
];

export function HowToPlay({ onDone }: HowToPlayProps): JSX.Element {
  const words = useMessages().fearz.howTo;
  const pictures = {
    secret: <SecretCards hand={{ monster: "ghost", reaction: "laugh" }} scream={false} />,
    react: (
      <>
        <FearCard fear={{ card: 1, monsters: ["dragon", "spider", "witch", "ghost"] }} turned={1} />
        <ChoiceActed choice="laugh" />
      </>
    ),
    watch: EXAMPLE_PLAYERS.map(({ avatar, choice }) => (
      <Figure key={avatar} player={{ avatar }} pose={choice} />
    )),
    guess: (
      <GuessScene
        guess={{ by: 0, seat: 1, monster: "dragon", right: true }}
        players={EXAMPLE_PLAYERS}
      />
    ),
    win: <ScoringCard points={5} from={2} />,
  };
  const steps = (["secret", "react", "watch", "guess", "win"] as const).map((step) => ({
    ...words[step],
    picture: <div class="fearz-lesson">{pictures[step]}</div>,
  }));
  return (
    <WithGuide Round={GuidedRound} onDone={onDone}>
      <Steps steps={steps} onDone={onDone} />
    </WithGuide>
  );
}
