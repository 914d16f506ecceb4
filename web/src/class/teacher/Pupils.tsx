import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Button, IconButton } from "../../ui/controls/Button.tsx";
import { playerName } from "../../ui/players/player.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import type { Keep, PairRule, Pupil } from "../../wire/generated.ts";
import type { ClassSession } from "../session.ts";
import { PupilButtons } from "./PupilButtons.tsx";

/** Well above the limit for a name, and well below that for a message. */
const MAX_TYPED = 200;

type Props = { session: ClassSession; pupil: Pupil; onClose: () => void };

function PupilSheet({ session, pupil, onClose }: Props): JSX.Element {
  const messages = useMessages();
  const { app, host, lesson } = messages;
  const [name, setName] = useState(pupil.name);
  const [step, setStep] = useState<Keep | "remove" | null>(null);
  const called = playerName(messages, pupil);
  const others = session.pupils.filter(({ id, removed }) => id !== pupil.id && !removed);
  const act: ClassSession["send"] = (command) => {
    onClose();
    return session.send(command);
  };

  function rename(event: Event): void {
    event.preventDefault();
    act({ type: "rename", pupil: pupil.id, name });
  }

  if (step === "remove")
    return (
      <Confirm
        title={app.lobby.confirmRemove(called)}
        text={lesson.pupils.removeText}
        yes={app.lobby.removeYes}
        no={app.cancel}
        onYes={(): unknown => act({ type: "remove", pupil: pupil.id })}
        onClose={onClose}
      />
    );
  if (step)
    return (
      <Sheet key={step} title={lesson.pairs[step].title(called)} onClose={onClose}>
        <div class="stack">
          <p class="hint">{lesson.pairs[step].hint}</p>
          <PupilButtons
            pupils={others}
            onPick={({ id }): unknown =>
              act({ type: "set_pair", pupils: [pupil.id, id], keep: step })
            }
          />
        </div>
      </Sheet>
    );
  return (
    <Sheet title={called} onClose={onClose}>
      <div class="stack">
        <form class="teacher-row" onSubmit={rename}>
          <input
            class="field"
            dir="auto"
            autocomplete="off"
            maxLength={MAX_TYPED}
            aria-label={host.rename(called)}
            value={name}
            onInput={(event): void => setName(event.currentTarget.value)}
          />
          <Button type="submit" tone="mint">
            {lesson.pupils.rename}
          </Button>
        </form>
        {pupil.removed ? (
          <Button onClick={(): unknown => act({ type: "readmit", pupil: pupil.id })}>
            {host.readmit}
          </Button>
        ) : (
          <>
            {(["together", "apart"] as const).map((keep) => (
              <Button key={keep} disabled={others.length === 0} onClick={(): void => setStep(keep)}>
                {lesson.pairs[keep].label}
              </Button>
            ))}
            <Button tone="coral" onClick={(): void => setStep("remove")}>
              {app.lobby.removeYes}
            </Button>
          </>
        )}
      </div>
    </Sheet>
  );
}

export function Pupils({ session }: { session: ClassSession }): JSX.Element {
  const messages = useMessages();
  const { app, host, lesson } = messages;
  const { pupils, pair_rules, send } = session;
  const [openId, open] = useState<number | null>(null);
  const opened = pupils.find(({ id }) => id === openId);

  function wordRule({ pupils: ids, keep }: PairRule): string {
    const [one = "", other = ""] = pupils
      .filter(({ id }) => ids.includes(id))
      .map((pupil) => playerName(messages, pupil));
    return lesson.pairs[keep].rule(one, other);
  }
  const note = ({ removed, away, games }: Pupil): string =>
    removed ? host.removedOne : away ? app.away : lesson.counts.games(games);

  return (
    <>
      {pupils.length === 0 && <p>{lesson.pupils.none}</p>}
      <PupilButtons pupils={pupils} note={note} onPick={({ id }): void => open(id)} />
      <ul class="stack">
        {pair_rules.map((rule) => (
          <li key={rule.pupils.join()} class="panel teacher-row">
            <p>{wordRule(rule)}</p>
            <IconButton
              flat
              harmful
              glyph={cross}
              label={lesson.pairs.undo(wordRule(rule))}
              onClick={(): unknown => send({ type: "set_pair", pupils: rule.pupils, keep: null })}
            />
          </li>
        ))}
      </ul>
      {opened && (
        <PupilSheet
          key={opened.id}
          session={session}
          pupil={opened}
          onClose={(): void => open(null)}
        />
      )}
    </>
  );
}
