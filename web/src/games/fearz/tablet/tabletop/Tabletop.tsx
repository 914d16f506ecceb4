import tick from "glyph:check-bold";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../../../messages/index.ts";
import { classes } from "../../../../ui/classes.ts";
import { toast } from "../../../../ui/notices/toast.tsx";
import { useLesson } from "../../../../ui/Pointer.tsx";
import type { FearzMove, Seat } from "../../../../wire/generated.ts";
import { InBar } from "../../../InBar.tsx";
import { useSize } from "../../../use-size.ts";
import { FOCUS_HOME } from "../../controls/use-focus-keeper.ts";
import type { FearzProps } from "../../props.ts";
import { GUESS_LESSON_CARD } from "../../round/use-tutorial.ts";
import { Night } from "../../stage/Night.tsx";
import { HoldToLook } from "../HoldToLook.tsx";
import { Undo } from "../Undo.tsx";
import { Answer } from "./Answer.tsx";
import { Middle } from "./Middle.tsx";
import { Notice } from "./Notice.tsx";
import { Places } from "./Places.tsx";
import { type Rotation, ring } from "./ring.ts";
import { afterTap, mayPeek, type Step } from "./step.ts";
import { usePause } from "./use-pause.ts";
import "./tabletop.css";

type Props = { turn: Rotation; cover?: "dim" | "solid"; children: ComponentChildren };

/** Fills the nearest size container, turned so that its bottom is at a player's edge. */
function Facing({ turn, cover, children }: Props): JSX.Element {
  return (
    <div
      class={classes("tablet-facing", turn % 2 === 1 && "tablet-side", cover && `tablet-${cover}`)}
      style={{ "--turn": turn }}
    >
      {children}
    </div>
  );
}

/** The device as it lies between the players. */
export function Tabletop(props: FearzProps): JSX.Element {
  const { view, options, players, playAs } = props;
  const { fearz, fearzTablet } = useMessages();
  const [size, measured] = useSize();
  const [step, setStep] = useState<Step | null>(null);
  const [sending, setSending] = useState(false);
  const [lessonDue, learn] = useLesson("fearz-table-guess");
  const [undoing, setUndoing] = useState(false);
  const pause = usePause(props, step !== null || undoing);
  const { depth, spots } = ring(players.length, size);
  const rotationOf = (seat: Seat | null): Rotation => spots[seat ?? -1]?.turn ?? 0;
  const by = step && "by" in step ? step.by : null;
  const close = (): void => setStep(null);
  const covered = step?.kind === "answer" || step?.kind === "peek";

  async function answer(guesser: Seat, move: FearzMove): Promise<void> {
    if (sending) return;
    setSending(true);
    learn();
    const refusal = await playAs(guesser, move);
    setSending(false);
    setStep(refusal ? null : { kind: "told", by: guesser });
  }

  function tapPlace(seat: Seat): void {
    if (step?.kind === "who-peeks" && !mayPeek(view, options, seat)) toast(fearz.hand.noPeeking);
    else setStep(afterTap(step, seat, view.waiting));
  }

  /** A skipped player keeps their one look until they have had it. */
  function endPeek(seat: Seat, seen: boolean): void {
    if (seen && view.players[seat]?.unseen) playAs(seat, { type: "ready", round: view.round });
    close();
  }

  function askToUndo(asking: boolean): void {
    setUndoing(asking);
    close();
  }

  return (
    <section
      {...FOCUS_HOME}
      aria-label={fearz.prompt.round(view.round)}
      ref={measured}
      class="tabletop haunted"
      style={{ "--depth": `${depth}px` }}
      onKeyDown={(event: KeyboardEvent): void => {
        if (event.key === "Escape") close();
      }}
    >
      <Night beat={view.turned} />
      {/* In the bar, so that a tap meant for an earlier button cannot hit it. */}
      <InBar>
        <Undo {...props} size="small" onAsking={askToUndo} />
      </InBar>
      <div class="tablet-centre" inert={covered}>
        <Middle
          {...props}
          busy={step !== null}
          onPause={pause}
          onPeek={(): void => setStep({ kind: "who-peeks" })}
        />
        {step && !covered && (
          <Facing key={`${step.kind} ${by}`} turn={rotationOf(by)}>
            <Notice view={view} players={players} step={step} onClose={close} />
          </Facing>
        )}
      </div>
      <Places
        view={view}
        players={players}
        spots={size.width > 0 ? spots : []}
        active={step?.kind === "whom" || step?.kind === "answer" ? by : null}
        inviting={step?.kind === "whom" || step?.kind === "who-peeks"}
        teaching={lessonDue && (step ? step.kind === "whom" : view.turned >= GUESS_LESSON_CARD)}
        inert={covered}
        onTap={tapPlace}
      />
      {step?.kind === "answer" && (
        <Facing
          turn={rotationOf(options.mode === "cards_and_tablet" ? step.rival : by)}
          cover="dim"
        >
          <Answer
            {...props}
            by={step.by}
            rival={step.rival}
            onAnswer={(move: FearzMove): unknown => answer(step.by, move)}
            onClose={close}
          />
        </Facing>
      )}
      {step?.kind === "peek" && (
        <Facing turn={rotationOf(by)} cover="solid">
          <HoldToLook
            {...props}
            owner={step.by}
            glyph={tick}
            done={fearzTablet.guess.onward}
            onDone={(seen: boolean): void => endPeek(step.by, seen)}
          />
        </Facing>
      )}
    </section>
  );
}
