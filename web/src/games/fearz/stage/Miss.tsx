import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAfter } from "../../../ui/use-after.ts";
import type { FearzProps } from "../props.ts";
import { GuessScene } from "./GuessScene.tsx";
import "./miss.css";

const SCENE_MS = 3400;

/** A wrong guess, played beside the Fear card as it happens. The round goes on meanwhile. */
export function Miss({ view, players }: Pick<FearzProps, "view" | "players">): JSX.Element | null {
  const [seen, setSeen] = useState(view.guessed);
  useAfter(SCENE_MS, `${view.guessed}`, () => setSeen(view.guessed));
  const guess = view.guesses.at(-1);
  if (!guess || view.guessed <= seen) return null;
  return (
    <div key={view.guessed} class="fearz-miss">
      <GuessScene guess={guess} players={players} />
    </div>
  );
}
