import lock from "emoji:locked";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import type { Hand } from "../../wire/generated.ts";
import { SecretCards } from "./cards/SecretCards.tsx";
import "./peek.css";

const KEYS = [" ", "Enter"];

/** Face-down cards that show while held: over the nearest positioned box, clear of the finger. */
export function Peek({ hand, scream }: { hand: Hand | null; scream: boolean }): JSX.Element {
  const { fearz } = useMessages();
  const [held, setHeld] = useState(false);
  const release = (): void => setHeld(false);
  const backs = <SecretCards hand={null} scream={scream} />;

  if (!hand)
    return (
      <div class="peek" role="img" aria-label={fearz.hand.down}>
        {backs}
        <img class="peek-lock inked" src={lock} alt="" />
      </div>
    );
  return (
    <>
      <button
        type="button"
        class="peek"
        aria-label={fearz.hand.peek}
        onPointerDown={(): void => setHeld(true)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onKeyDown={(event: KeyboardEvent): void => setHeld(KEYS.includes(event.key))}
        onKeyUp={release}
        onBlur={release}
        onContextMenu={(event: Event): void => event.preventDefault()}
      >
        {backs}
        <span class="peek-word">{fearz.hand.hold}</span>
      </button>
      {held && (
        <div class="peek-cards">
          <SecretCards hand={hand} scream={scream} />
        </div>
      )}
    </>
  );
}
