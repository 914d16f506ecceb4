import monkey from "emoji:see-no-evil-monkey";
import tick from "glyph:check-bold";
import finger from "glyph:hand-tap-fill";
import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Pointer } from "../../../ui/Pointer.tsx";
import { Figure } from "../../../ui/players/Figure.tsx";
import type { Seat } from "../../../wire/generated.ts";
import { HandInWords, SecretCards } from "../cards/SecretCards.tsx";
import { useHold } from "../controls/use-hold.ts";
import { useNames } from "../names.ts";
import type { FearzProps } from "../props.ts";
import { Heading } from "./page-parts.tsx";
import { useLook } from "./use-look.ts";
import { useOneHold } from "./use-one-hold.ts";

type Props = FearzProps & { owner: Seat; onDone: () => void };

/** One player's first look. Their cards show while they hold, and letting go passes the device on. */
export function FirstHold({ view, options, players, look, owner, onDone }: Props): JSX.Element {
  const { fearz, fearzTablet } = useMessages();
  const words = fearzTablet.handOver;
  const name = useNames(players)(owner);
  const { hand, press, release } = useLook(owner, { view, look });
  const steps = { shown: hand !== null, onShow: press, onHide: release, onDone };
  const { settled, pressed, seen, setPressed } = useOneHold(steps);
  const holdable = useHold(
    () => setPressed(true),
    () => setPressed(false),
  );
  const player = players[owner];
  return (
    <section class="fearz tablet-page tablet-look tablet-first">
      <header>
        <Heading>{words.passTo(name)}</Heading>
        <p>
          <img class="inked" src={monkey} alt="" />
          {words.lookAway}
        </p>
      </header>
      <div class="tablet-picture tablet-next">
        {hand ? (
          <SecretCards hand={hand} scream={options.scream} />
        ) : (
          player && <Figure player={player} pose={seen ? "cheer" : pressed ? "breath" : "look"} />
        )}
      </div>
      <HandInWords hand={hand} scream={options.scream} />
      <footer>
        <p>
          {options.scream ? fearz.hand.rememberScream : fearz.hand.remember}
          {options.no_peeking && <span class="hint"> {fearz.hand.noPeeking}</span>}
        </p>
        {/* It changes sides, so that the last player's finger comes down beside it. */}
        <Button
          size="large"
          tone={seen ? "mint" : "sun"}
          class={classes("tablet-holdable fearz-pointing", owner % 2 === 1 && "tablet-other-side")}
          glyph={seen ? tick : finger}
          aria-disabled={!settled}
          {...holdable}
        >
          {/* New words would make it a new control, and a finger that came back would be stray. */}
          {words.hold}
          {/* Every player gets the pointer in round 1, since the device cannot tell who is new. */}
          {view.round === 1 && !pressed && !seen && <Pointer />}
        </Button>
        {seen && pressed && <strong>{words.letGo}</strong>}
      </footer>
    </section>
  );
}
