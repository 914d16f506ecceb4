import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { KnockNumber } from "../../room/host/numbers.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { playerName } from "../../ui/players/player.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import type { ClassClaim, Pupil } from "../../wire/generated.ts";
import type { ClassSession } from "../session.ts";
import { PupilButtons } from "./PupilButtons.tsx";

function ClaimRow({ session, claim }: { session: ClassSession; claim: ClassClaim }): JSX.Element {
  const messages = useMessages();
  const { app, host, lesson } = messages;
  const [step, setStep] = useState<"choosing" | Pupil | null>(null);
  const close = (): void => setStep(null);
  const pupils = session.pupils.filter(({ removed }) => !removed);
  return (
    <section class="panel teacher-arrivals teacher-row">
      <p role="status">{lesson.claim.asks(claim.number)}</p>
      <Button size="small" tone="mint" onClick={(): void => setStep("choosing")}>
        {lesson.claim.who}
      </Button>
      {step === "choosing" && (
        <Sheet title={lesson.claim.who} onClose={close}>
          <PupilButtons
            pupils={pupils.sort((a, b) => Number(b.away) - Number(a.away))}
            onPick={setStep}
          />
        </Sheet>
      )}
      {step && step !== "choosing" && (
        <Confirm
          title={host.claim.question(playerName(messages, step))}
          text={host.claim.compare}
          yes={host.claim.handOver}
          no={app.cancel}
          onYes={(): unknown =>
            session.send({ type: "hand_over", claim: claim.id, pupil: step.id })
          }
          onClose={close}
        >
          <div class="claim">
            <KnockNumber number={claim.number} />
          </div>
        </Confirm>
      )}
    </section>
  );
}

/** Devices at the door, and pupils on a new one. */
export function Arrivals({ session }: { session: ClassSession }): JSX.Element {
  const { host, evening, lesson } = useMessages();
  const { knocks, claims, send } = session;
  const answer = (ids: number[], admit: boolean): unknown =>
    send({ type: "answer_knocks", knocks: ids, admit });
  return (
    <>
      {knocks.length > 0 && (
        <section class="panel stack teacher-arrivals" aria-label={host.door.waiting}>
          <div class="teacher-row">
            <p role="status">{lesson.door.waiting(knocks.length)}</p>
            <Button
              harmful
              tone="mint"
              onClick={(): unknown =>
                answer(
                  knocks.map(({ id }) => id),
                  true,
                )
              }
            >
              {lesson.door.admitAll}
            </Button>
          </div>
          <ul class="teacher-grid">
            {knocks.map(({ id, number, name, screen }) => (
              <li key={id} class="teacher-row teacher-knock">
                <strong>{number}</strong>
                <bdi>{screen ? evening.door.screen : name || host.door.nameless}</bdi>
                <Button size="small" harmful onClick={(): unknown => answer([id], false)}>
                  {host.door.turnAway}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {claims.map((claim) => (
        <ClaimRow key={claim.id} session={session} claim={claim} />
      ))}
    </>
  );
}
