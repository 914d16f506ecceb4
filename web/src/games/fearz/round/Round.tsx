import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import { toast } from "../../../ui/notices/toast.tsx";
import type { Choice, Monster, Seat } from "../../../wire/generated.ts";
import { FearCard } from "../cards/FearCard.tsx";
import { GuessPicker } from "../controls/GuessPicker.tsx";
import { ReactionPad } from "../controls/ReactionPad.tsx";
import { FOCUS_HOME } from "../controls/use-focus-keeper.ts";
import type { FearzProps } from "../props.ts";
import { Miss } from "../stage/Miss.tsx";
import { Night } from "../stage/Night.tsx";
import { ActingDock, type CardHere } from "../together/ActingDock.tsx";
import { LookUp } from "../together/LookUp.tsx";
import { needsFirstLook } from "../turn-state.ts";
import { Clock } from "./Clock.tsx";
import { FirstLook } from "./FirstLook.tsx";
import { Hurry } from "./Hurry.tsx";
import { News } from "./News.tsx";
import { Peek } from "./Peek.tsx";
import { Seats } from "./Seats.tsx";
import { useChoice } from "./use-choice.ts";
import { useTutorial } from "./use-tutorial.ts";

/** The screen during one round. Key it by the round, so that no half-made guess outlives it. */
export function Round(props: FearzProps & CardHere): JSX.Element {
  const { view, options, players, play } = props;
  const { me, round } = view;
  const { fearz } = useMessages();
  const { chosen, open, nudge, choose } = useChoice(props);
  const [picked, setPicked] = useState<Seat | null>(null);
  const rival = picked === null ? undefined : players[picked];
  const [lesson, learn] = useTutorial(props);
  const [putDown, setPutDown] = useState(false);
  const firstLook = needsFirstLook(view) && !putDown && me?.hand;
  const acted = options.mode !== "distance";
  const cardless = me && options.mode === "shared_screen" && !props.cardHere && !firstLook;
  const showing = !!me && view.stage === "showing" && !firstLook && !rival;

  async function ready(): Promise<void> {
    setPutDown(true);
    if (await play({ type: "ready", round }, ["already_ready"])) setPutDown(false);
  }

  function react(choice: Choice): void {
    learn("react");
    choose(choice);
  }

  function pick(seat: Seat): void {
    learn("guess");
    if (me?.can_guess) setPicked(seat);
    else toast(fearz.guess.youWait);
  }

  async function guess(monster: Monster): Promise<void> {
    if (picked !== null) await play({ type: "guess", round, seat: picked, monster });
    setPicked(null);
  }

  return (
    <section
      {...FOCUS_HOME}
      aria-label={fearz.prompt.round(round)}
      class={classes(
        "fearz fearz-round",
        !me && "fearz-onlooker",
        acted && "fearz-acted",
        cardless && "fearz-cardless",
        showing && "fearz-showing",
        firstLook && "fearz-dealt",
      )}
    >
      <Seats
        view={view}
        players={players}
        picked={picked}
        large={showing}
        teaching={lesson === "guess"}
        onPick={me && view.stage !== "looking" ? pick : undefined}
      />
      {firstLook ? (
        <FirstLook hand={firstLook} options={options} onReady={ready} />
      ) : (
        <>
          <div class={classes("fearz-middle", !cardless && "haunted")}>
            {!cardless && <Night beat={view.turned} />}
            {me && (
              <Peek
                hand={me.hand}
                scream={options.scream}
                pointed={lesson === "peek" || nudge !== null}
                onPeek={(): void => learn("peek")}
              />
            )}
            {cardless ? (
              <LookUp />
            ) : (
              <FearCard fear={view.fear} turned={view.turned} monsters={view.monsters} />
            )}
            <Clock view={view} options={options} players={players} />
            <Hurry view={view} players={players} play={play} />
            {!cardless && <Miss view={view} players={players} />}
          </div>
          <News view={view} players={players} nudge={nudge} teaching={lesson === "react"} />
          {me && (
            <div
              class={classes("fearz-dock", lesson === "react" && "fearz-dock-pointed")}
              inert={rival !== undefined}
            >
              {acted ? (
                <ActingDock {...props} />
              ) : (
                <ReactionPad
                  reactions={view.reactions}
                  chosen={chosen}
                  open={open}
                  onChoose={react}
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
    </section>
  );
}
