import down from "glyph:arrow-fat-down-fill";
import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Button } from "../../ui/Button.tsx";
import { useArmed } from "../../ui/use-armed.ts";
import type { FearzOptions, Hand } from "../../wire/generated.ts";
import { SecretCards } from "./cards/SecretCards.tsx";
import "./looking.css";

type Props = { hand: Hand; options: FearzOptions; onReady: () => void };

/** A player's first look at their cards. */
export function Looking({ hand, options, onReady }: Props): JSX.Element {
  const words = useMessages().fearz.hand;
  const armed = useArmed();
  return (
    <section class="fearz-looking" aria-label={words.yours}>
      <div class="fearz-looking-cards">
        <SecretCards hand={hand} scream={options.scream} />
      </div>
      <div class="fearz-looking-words">
        <p>{options.scream ? words.rememberScream : words.remember}</p>
        {options.no_peeking && <p class="hint">{words.noPeeking}</p>}
        <Button size="large" tone="mint" glyph={down} disabled={!armed} onClick={onReady}>
          {options.scream ? words.putDownOne : words.putDown}
        </Button>
      </div>
    </section>
  );
}
