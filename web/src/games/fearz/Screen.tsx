import type { JSX } from "preact";
import { InBar } from "../InBar.tsx";
import { Notes } from "./Notes.tsx";
import { Prompt } from "./Prompt.tsx";
import type { FearzProps } from "./props.ts";
import { Reveal } from "./Reveal.tsx";
import { Round } from "./Round.tsx";
import { useCommentary } from "./use-commentary.ts";
import { useReveal } from "./use-reveal.ts";
import "./screen.css";

/** Fearz! at a distance, where reactions are made on screen. */
export function Screen(props: FearzProps): JSX.Element {
  const { view, options, players, play, onFinish } = props;
  const [ended, dismiss] = useReveal(view);
  useCommentary(view, players);

  function moveOn(): void {
    dismiss();
    if (view.stage === "over") onFinish();
    // Two players may deal at once, and the slower one has lost nothing.
    else if (view.stage === "between") play({ type: "deal", round: view.round }, ["stale"]);
  }

  return (
    <>
      <InBar>
        <Prompt view={ended ?? view} players={players} />
        {view.me && !ended && (
          <Notes
            me={view.me}
            players={players}
            onSwitch={(on: boolean): unknown => play({ type: "notes", on })}
          />
        )}
      </InBar>
      {ended ? (
        <Reveal
          key={`reveal ${ended.round}`}
          view={ended}
          players={players}
          scream={options.scream}
          onDismiss={view.me || view.stage === "over" ? moveOn : undefined}
        />
      ) : (
        <Round key={view.round} {...props} />
      )}
    </>
  );
}
