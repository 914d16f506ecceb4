import down from "glyph:arrow-fat-down-fill";
import arrow from "glyph:arrow-fat-right-fill";
import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Pointer, useLesson } from "../../../ui/Pointer.tsx";
import type { FearzOptions, Hand } from "../../../wire/generated.ts";
import { SecretCards } from "../cards/SecretCards.tsx";
import { ChoiceActed } from "../cast/pictures.tsx";
import { FOCUS_HOME } from "../controls/use-focus-keeper.ts";
import "./looking.css";

type Props = { hand: Hand; options: FearzOptions; onReady: () => void };

/** A player's first look at their cards. */
export function FirstLook({ hand, options, onReady }: Props): JSX.Element {
  const words = useMessages().fearz.hand;
  const [lessonDue, learn] = useLesson("fearz-look");
  function ready(): void {
    learn();
    onReady();
  }
  return (
    <section {...FOCUS_HOME} class="fearz-looking" aria-label={words.yours}>
      <div class="fearz-looking-cards">
        <SecretCards hand={hand} scream={options.scream} />
        <span class="fearz-looking-then">
          <Icon glyph={arrow} />
          {options.scream && <ChoiceActed choice="scream" />}
        </span>
      </div>
      <div class="fearz-looking-words">
        <p>{options.scream ? words.rememberScream : words.remember}</p>
        {options.no_peeking && <p class="hint">{words.noPeeking}</p>}
        <Button
          harmful={options.no_peeking}
          class="fearz-pointing"
          size="large"
          tone="mint"
          glyph={down}
          onClick={ready}
        >
          {options.scream ? words.putDownOne : words.putDown}
          {lessonDue && <Pointer />}
        </Button>
      </div>
    </section>
  );
}
