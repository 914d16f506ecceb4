import finger from "emoji:backhand-index-pointing-up";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { Button } from "../ui/controls/Button.tsx";
import type { HowToPlayProps } from "./game.ts";

type Props = HowToPlayProps & { Round: ComponentType<HowToPlayProps>; children: ComponentChildren };

/** How to play, under a button that puts the guided round in its place. */
export function WithGuide({ Round, onDone, children }: Props): JSX.Element {
  const { guide } = useMessages();
  const [guided, setGuided] = useState(false);
  if (guided) return <Round onDone={onDone} />;
  return (
    <div class="stack">
      <Button size="small" tone="sun" picture={finger} onClick={(): void => setGuided(true)}>
        {guide.title}
      </Button>
      {children}
    </div>
  );
}
