import finger from "emoji:backhand-index-pointing-up";
import done from "emoji:check-mark-button";
import back from "emoji:cross-mark";
import pass from "emoji:handshake";
import glass from "emoji:magnifying-glass-tilted-left";
import megaphone from "emoji:megaphone";
import speech from "emoji:speech-balloon";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import type { Face, WhosWhoMe, WhosWhoMove } from "../../wire/generated.ts";
import { AnswerSheet } from "./AnswerSheet.tsx";
import { AskSheet } from "./AskSheet.tsx";
import { Board } from "./Board.tsx";
import { CallSheet } from "./CallSheet.tsx";
import { Coach } from "./Coach.tsx";
import { hasTraits, nameOf, severalFaces } from "./claim.ts";
import { type Action, Dock } from "./Dock.tsx";
import { fitsOneLine } from "./fit.ts";
import { News } from "./News.tsx";
import { Spotlight } from "./Spotlight.tsx";
import { isSpoken, opponent, seatName, type Table } from "./table.ts";
import { useFlaps } from "./use-flaps.ts";
import { hintedFaces, useHint } from "./use-hint.ts";
import { WordsSheet } from "./WordsSheet.tsx";
import "./spoken.css";

/** What the player is in the middle of. */
type Task =
  | { is: "pictures" | "words" | "choosing a call" | "putting off an answer" | "sending" }
  | { is: "faces"; picked: Face[] }
  | { is: "calling"; face: Face };

type Props = {
  table: Table;
  me: WhosWhoMe;
  /** Given on a device that both players share. */
  onPass?: () => void;
};

/** One player's play unit, for one round. */
export function Unit({ table, me, onPass }: Props): JSX.Element {
  const messages = useMessages();
  const words = messages.whosWho;
  const { view, pack, players, options } = table;
  const { turn, stage } = view;
  const [open, flip] = useFlaps(table, me.open);
  const hint = useHint(table, me);

  // The opponent's faces stay lit until the player does anything.
  const asked = view.questions.at(-1);
  const [seen, setSeen] = useState(0);
  const moveOn = (): void => setSeen(view.questions.length);
  const unseen = asked?.by !== me.seat && seen < view.questions.length;
  const lit = unseen && asked && "question" in asked && severalFaces(asked.question);

  // A task lapses when the game moves on, as it may from another tab.
  const moment = `${turn} ${stage}`;
  const [begun, setBegun] = useState<{ moment: string; task: Task } | null>(null);
  const task = begun?.moment === moment ? begun.task : null;
  const begin = (task: Task): void => {
    moveOn();
    setBegun({ moment, task });
  };
  const cancel = (): void => setBegun(null);

  const spoken = isSpoken(table);
  const faceToFace = options.mode === "face_to_face";
  const rival = opponent(me.seat);
  const typing = table.freeText;
  const myTurn = view.active === me.seat;
  const mustAnswer = stage === "answering" && !myTurn;
  const waiting = stage === "answering" ? myTurn : !myTurn;

  async function send(move: WhosWhoMove): Promise<void> {
    begin({ is: "sending" });
    if (await table.play(move)) cancel();
  }

  function tap(face: Face): void {
    moveOn();
    if (task?.is === "choosing a call") begin({ is: "calling", face });
    else if (task?.is !== "faces") flip(face);
    else {
      const others = task.picked.filter((other) => other !== face);
      const picked = task.picked.includes(face) ? others : [...others, face].sort((a, b) => a - b);
      begin({ is: "faces", picked });
    }
  }

  function nextStep(): [status: string, actions: Action[]] {
    const { status, actions: labels } = words;
    const other = seatName(messages, table, rival);
    if (waiting && onPass)
      return [
        status.pass,
        [{ label: words.handOver.passTo(other), picture: pass, tone: "mint", run: onPass }],
      ];
    if (waiting)
      return [(myTurn ? status.waiting : spoken ? status.listen : status.turn)(other), []];
    if (mustAnswer)
      return [status.answer, [{ label: labels.answer, picture: speech, tone: "sun", run: cancel }]];

    const stop = { label: messages.app.cancel, picture: back, run: cancel };
    if (task?.is === "choosing a call") return [status.pickCall, [stop]];
    if (task?.is === "faces") {
      const faces = task.picked;
      const run = (): void => void send({ type: "ask", turn, question: { faces } });
      return [
        status.pick,
        [
          { label: labels.these, picture: finger, tone: "mint", disabled: faces.length === 0, run },
          stop,
        ],
      ];
    }

    const opens = (label: string, picture: string, task: Task): Action => ({
      label,
      picture,
      run: (): void => begin(task),
    });
    const pictured = hasTraits(pack);
    const pick = opens(labels.faces, finger, { is: "faces", picked: [] });
    const ask = pictured ? opens(labels.ask, glass, { is: "pictures" }) : pick;
    const end = {
      label: spoken ? labels.done : labels.end,
      picture: done,
      run: (): void => void send({ type: "done", turn }),
    };
    const early = options.early_call
      ? [opens(labels.callNow, megaphone, { is: "choosing a call" })]
      : [];

    const [last] = open;
    if (open.size === 1 && last !== undefined && me.callable.includes(last)) {
      // A long name would burst the dock, and is on the open flap anyway.
      const name = fitsOneLine(nameOf(pack, last)) ? nameOf(pack, last) : null;
      const call = opens(labels.call(name), megaphone, { is: "calling", face: last });
      return [
        status.call(name),
        [{ ...call, tone: "coral" }, ...(stage === "asking" ? [ask] : []), ...early, end],
      ];
    }

    if (stage === "closing") {
      const helped = me.helper && asked !== undefined && "question" in asked;
      return [
        open.size === 0 ? status.noneOpen : helped ? status.end : status.close,
        [...early, { ...end, tone: "mint" }],
      ];
    }
    if (faceToFace)
      return [
        open.size === 0 ? status.noneOpen : status.askAloud,
        [pictured ? { ...ask, label: labels.pictures } : pick, ...early, { ...end, tone: "mint" }],
      ];
    const handedBack = asked?.by === me.seat && asked.answer === "unclear";
    return [
      open.size === 0 ? status.noneOpen : handedBack ? status.askAgain : status.ask,
      [
        { ...ask, tone: "sun" },
        ...(pictured ? [pick] : []),
        ...(typing ? [opens(labels.words, speech, { is: "words" })] : []),
        ...early,
        end,
      ],
    ];
  }

  const [status, actions] = nextStep();
  const picked =
    task?.is === "faces" ? task.picked : task?.is === "choosing a call" ? [] : undefined;
  return (
    <div class={classes("who-unit", spoken && "who-unit-spoken")}>
      {!spoken && <News table={table} />}
      <div class="who-flaps">
        <Board
          label={words.board}
          deck={pack}
          open={open}
          picked={picked}
          hinted={hintedFaces(hint)}
          onTap={tap}
        />
        {lit && <Spotlight table={table} asked={asked} faces={lit} onClose={moveOn} />}
        <Coach
          table={table}
          me={me}
          hint={hint}
          busy={task?.is === "sending"}
          onAsk={(question): void => void send({ type: "ask", turn, question })}
          onCall={(face): void => begin({ is: "calling", face })}
        />
      </div>
      <Dock
        deck={pack}
        card={me.card}
        status={status}
        awaited={waiting && !onPass ? players[rival] : undefined}
        actions={
          task?.is === "sending"
            ? actions.map((action) => ({ ...action, disabled: true }))
            : actions
        }
      >
        {spoken && <News table={table} />}
      </Dock>
      {task?.is === "pictures" && (
        <AskSheet
          deck={pack}
          onAsk={(question): void => void send({ type: "ask", turn, question })}
          onClose={cancel}
        />
      )}
      {task?.is === "words" && typing && (
        <WordsSheet
          table={table}
          onAsk={(question): void => void send({ type: "ask", turn, question })}
          onAskWords={
            players[rival]?.computer
              ? undefined
              : (words): void => void send({ type: "ask_words", turn, words })
          }
          onClose={cancel}
        />
      )}
      {task?.is === "calling" && (
        <CallSheet
          deck={pack}
          face={task.face}
          onCall={(): void => void send({ type: "call", turn, face: task.face })}
          onClose={cancel}
        />
      )}
      {mustAnswer && !task && (
        <AnswerSheet
          table={table}
          card={me.card}
          onClose={(): void => begin({ is: "putting off an answer" })}
        />
      )}
    </div>
  );
}
