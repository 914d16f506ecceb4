import finger from "emoji:backhand-index-pointing-up";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";

const HOLD_MILLISECONDS = 600;

/** A finger must stay on it. A keyboard or a screen reader, which cannot stray, just presses it. */
export function HoldButton({ onHeld }: { onHeld: () => void }): JSX.Element {
  const words = useMessages().whosWho.handOver;
  const [holding, setHolding] = useState(false);
  const release = (): void => setHolding(false);
  const ignore = (event: Event): void => event.preventDefault();

  useEffect(() => {
    if (!holding) return;
    const timer = setTimeout(onHeld, HOLD_MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, [holding]);

  return (
    <Button
      size="large"
      tone="sun"
      picture={finger}
      class={classes("who-hold", holding && "who-holding")}
      style={{ "--hold": `${HOLD_MILLISECONDS}ms` }}
      onPointerDown={(): void => setHolding(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      // Otherwise lifting the finger would tap whatever has taken the button's place.
      onTouchStart={ignore}
      onContextMenu={ignore}
      onClick={(event: MouseEvent): void => {
        if (event.detail === 0) onHeld();
      }}
    >
      {holding ? words.keepHolding : words.hold}
    </Button>
  );
}
