import monkey from "emoji:see-no-evil-monkey";
import finger from "glyph:hand-tap-fill";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Avatar, lookOf } from "../../../ui/players/Avatar.tsx";
import type { Seat } from "../../../wire/generated.ts";
import { HandInWords, SecretCards } from "../cards/SecretCards.tsx";
import { SendButton } from "../controls/SendButton.tsx";
import { useHold } from "../controls/use-hold.ts";
import type { FearzProps } from "../props.ts";
import { Heading } from "./page-parts.tsx";
import { useLook } from "./use-look.ts";

type Props = Pick<FearzProps, "view" | "options" | "players" | "look"> & {
  owner: Seat;
  glyph: string;
  done: string;
  onDone: (seen: boolean) => unknown;
};

/** A second look in mid-round: a player's cards, face up only while they, or the button under them, are held. */
export function HoldToLook(props: Props): JSX.Element {
  const { view, options, players, look, owner, glyph, done, onDone } = props;
  const { fearz, fearzTablet } = useMessages();
  const { hand, press, release } = useLook(owner, { view, look });
  const seen = useRef(false);
  if (hand) seen.current = true;
  const player = players[owner];

  const holdable = useHold(press, release);

  return (
    <section class="fearz tablet-page tablet-look">
      <header>
        {player && <Avatar player={lookOf(player)} />}
        <Heading>{fearzTablet.handOver.lookAway}</Heading>
        <img class="inked" src={monkey} alt="" />
      </header>
      <div class="tablet-picture tablet-holdable" data-control {...holdable}>
        <SecretCards hand={hand} scream={options.scream} />
      </div>
      <HandInWords hand={hand} scream={options.scream} />
      <footer>
        <p>
          {options.scream ? fearz.hand.rememberScream : fearz.hand.remember}
          {options.no_peeking && <span class="hint"> {fearz.hand.noPeeking}</span>}
        </p>
        <Button size="large" tone="sun" class="tablet-holdable" glyph={finger} {...holdable}>
          {fearzTablet.handOver.hold}
        </Button>
        <SendButton
          size="large"
          tone="mint"
          glyph={glyph}
          onSend={(): unknown => onDone(seen.current)}
        >
          {done}
        </SendButton>
      </footer>
    </section>
  );
}
