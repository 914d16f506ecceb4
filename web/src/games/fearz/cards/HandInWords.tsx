import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import type { Hand } from "../../../wire/generated.ts";

/** Tells a screen reader the cards that are being held, since its user cannot browse meanwhile. */
export function HandInWords({ hand, scream }: { hand: Hand | null; scream: boolean }): JSX.Element {
  const { fearz } = useMessages();
  return (
    <div class="visually-hidden" aria-live="polite">
      {hand && <p>{fearz.monsterCard(hand.monster)}</p>}
      {hand && !scream && <p>{fearz.reactionCard(hand.reaction)}</p>}
    </div>
  );
}
