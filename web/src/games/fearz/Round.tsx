import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import { toast } from "../../ui/toast.tsx";
import type { Monster, Seat } from "../../wire/generated.ts";
import { Clock } from "./Clock.tsx";
import { FearCard } from "./cards/FearCard.tsx";
import { GuessPicker } from "./GuessPicker.tsx";
import { Looking } from "./Looking.tsx";
import { News } from "./News.tsx";
import { Peek } from "./Peek.tsx";
import type { FearzProps } from "./props.ts";
import { ReactionPad } from "./ReactionPad.tsx";
import { Seats } from "./Seats.tsx";
import { ActingDock, type CardHere } from "./together/ActingDock.tsx";
import { LookUp } from "./together/LookUp.tsx";
import { useChoice } from "./use-choice.ts";

/** The table during one round. Key it by the round, so that no half-made guess outlives it. */
export function Round(props: FearzProps & CardHere): JSX.Element {
  const { view, options, players, play } = props;
  const { me, round } = view;
  const { fearz } = useMessages();
  const { chosen, open, nudge, choose } = useChoice(props);
  const [picked, setPicked] = useState<Seat | null>(null);
  const rival = picked === null ? undefined : players[picked];
  const firstLook = me && view.stage === "looking" && !view.players[me.seat]?.ready && me.hand;
  const acted = options.mode !== "distance";
  const cardless = me && options.mode === "shared_screen" && !props.cardHere && !firstLook;

  function pick(seat: Seat): void {
    if (me?.can_guess) setPicked(seat);
    else toast(fearz.guess.youWait);
  }

  function guess(monster: Monster): void {
    if (picked !== null) play({ type: "guess", round, seat: picked, monster });
    setPicked(null);
  }

  return (
    <div
      class={classes(
        "fearz fearz-round",
        !me && "fearz-onlooker",
        acted && "fearz-acted",
        cardless && "fearz-cardless",
      )}
    >
      <Seats
        view={view}
        players={players}
        picked={picked}
        onPick={me && view.stage !== "looking" ? pick : undefined}
      />
      {firstLook ? (
        <Looking
          hand={firstLook}
          options={options}
          onReady={(): unknown => play({ type: "ready", round }, ["already_ready"])}
        />
      ) : (
        <>
          <div class="fearz-middle">
            {me && <Peek hand={me.hand} scream={options.scream} />}
            {cardless ? <LookUp /> : <FearCard fear={view.fear} turned={view.turned} />}
            <Clock view={view} options={options} />
          </div>
          <News view={view} players={players} nudge={nudge} />
          {me && (
            <div class="fearz-dock" inert={rival !== undefined}>
              {acted ? (
                <ActingDock {...props} />
              ) : (
                <ReactionPad
                  reactions={view.reactions}
                  chosen={chosen}
                  open={open}
                  onChoose={choose}
                />
              )}
            </div>
          )}
          {rival && (
            <GuessPicker
              key={picked}
              rival={rival}
              monsters={view.monsters}
              onGuess={guess}
              onClose={(): void => setPicked(null)}
            />
          )}
        </>
      )}
    </div>
  );
}
