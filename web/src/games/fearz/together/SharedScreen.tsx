import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { FearCard } from "../cards/FearCard.tsx";
import { FOCUS_HOME } from "../controls/use-focus-keeper.ts";
import type { FearzProps } from "../props.ts";
import { Clock } from "../round/Clock.tsx";
import { News } from "../round/News.tsx";
import { Prompt } from "../round/Prompt.tsx";
import { Seats } from "../round/Seats.tsx";
import { Miss } from "../stage/Miss.tsx";
import { Night } from "../stage/Night.tsx";
import { ActItOut } from "./ActItOut.tsx";
import { CardTurner } from "./CardTurner.tsx";
import "./shared-screen.css";

/** A round on the shared screen, sized for reading from a distance. */
export function SharedScreen(props: FearzProps): JSX.Element {
  const { view, options, players, controls, play, invitation } = props;
  const { app } = useMessages();
  const acted = options.mode !== "distance";
  return (
    <section {...FOCUS_HOME} class="fearz fearz-shared haunted" aria-label={app.games.fearz.name}>
      <Night beat={view.turned} />
      <div class="fearz-shared-card">
        <FearCard fear={view.fear} turned={view.turned} monsters={view.monsters} />
        <Miss view={view} players={players} />
      </div>
      <header class="fearz-shared-prompt">
        <Prompt view={view} players={players} />
        <Clock view={view} options={options} players={players} />
      </header>
      <Seats view={view} players={players} picked={null} />
      {view.guesses.length > 0 ? (
        <News view={view} players={players} nudge={null} />
      ) : (
        view.stage === "acting" && <ActItOut scream={options.scream} />
      )}
      <footer class="fearz-shared-foot">
        {invitation}
        {controls && acted && <CardTurner view={view} options={options} play={play} />}
      </footer>
    </section>
  );
}
