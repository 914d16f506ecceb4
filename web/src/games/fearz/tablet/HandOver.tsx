import tick from "glyph:check-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backPicture } from "../../../art/backs.ts";
import { useMessages } from "../../../messages/index.ts";
import { Figure } from "../../../ui/players/Figure.tsx";
import type { Seat } from "../../../wire/generated.ts";
import type { FearzProps } from "../props.ts";
import { FirstHold } from "./FirstHold.tsx";
import { Heading, MainButton } from "./page-parts.tsx";

/** One player's turn with the device. The last of them then lays it in the middle. */
export function HandOver(props: FearzProps & { owner: Seat }): JSX.Element {
  const { view, players, playAs, owner } = props;
  const { fearzTablet } = useMessages();
  const [allSeen, setAllSeen] = useState(false);
  const [refusals, setRefusals] = useState(0);
  const last = view.players.every(({ ready }, seat) => ready || seat === owner);

  async function ready(): Promise<void> {
    const move = { type: "ready", round: view.round } as const;
    if (await playAs(owner, move, ["stale", "already_ready"])) setRefusals(refusals + 1);
  }

  // The last "ready" starts the round, so it waits until everyone can see the device.
  if (!allSeen)
    return (
      <FirstHold key={refusals} {...props} onDone={last ? (): void => setAllSeen(true) : ready} />
    );
  return (
    <section class="fearz tablet-page">
      <Heading>{fearzTablet.handOver.middle}</Heading>
      <div class="tablet-picture tablet-circle" style={{ "--count": players.length }}>
        <img src={backPicture("fear")} alt="" />
        {players.map((player, seat) => (
          <span key={seat} style={{ "--seat": seat }}>
            <Figure player={player} pose="idle" />
          </span>
        ))}
      </div>
      <MainButton glyph={tick} onClick={ready}>
        {fearzTablet.deal.ready}
      </MainButton>
    </section>
  );
}
