import people from "emoji:busts-in-silhouette";
import done from "emoji:check-mark-button";
import back from "emoji:cross-mark";
import pass from "emoji:handshake";
import glass from "emoji:magnifying-glass-tilted-left";
import megaphone from "emoji:megaphone";
import skip from "emoji:next-track-button";
import speech from "emoji:speech-balloon";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import { seatName } from "../../ui/player.ts";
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
import { isSpoken, opponent, type Table } from "./table.ts";
import { useFlaps } from "./use-flaps.ts";
import { hintedFaces, useHint } from "./use-hint.ts";
import { type Lesson, useTeacher } from "./use-teacher.ts";
import { WordsSheet } from "./WordsSheet.tsx";
import "./spoken.css";
import "./teaching.css";

/** What the player is in the middle of. */
type Task =
  | { is: "pictures" | "words" | "choosing a call" | "putting off an answer" | "sending" }
  | { is: "faces"; picked: Face[] }
  | { is: "calling"; face: Face };

/** The lesson that a move shows to be learnt. */
const SHOWS: Partial<Record<WhosWhoMove["type"], Lesson>> = {
  ask: "ask",
  done: "end",
  call: "call",
};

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
  const [open, moveFlaps] = useFlaps(table, me.open);
  const teacher = useTeacher(table, me.seat);
  const hint = useHint(table, me);

  // The opponent's faces stay lit until the player does anything.
  const asked = view.questions.at(-1);
  const [seen, setSeen] = useState(0);
  const moveOn = (): void => {
    teacher.learn("card");
    setSeen(view.questions.length);
  };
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
  const byDeck = stage === "closing" && asked !== undefined && "question" in asked;
  const closing = myTurn && (stage === "closing" ? !(me.helper && byDeck) : faceToFace && !waiting);

  // Only what the answers have ruled out for all to see is pointed at.
  const fits = view.players[me.seat]?.fits;
  const strays = byDeck && fits ? [...open].filter((face) => !fits.includes(face)) : [];

  function pointedFlap(): Face | "any" | undefined {
    if (task?.is === "faces")
      return task.picked.length === 0 && teacher.due("faces") ? "any" : undefined;
    if (task || !closing || !teacher.due("flaps")) return undefined;
    if (!byDeck) return "any";
    return strays.length > 0 ? Math.min(...strays) : undefined;
  }

  function flip(face: Face): void {
    moveFlaps([face], !open.has(face));
    if (closing && strays.every((stray) => stray === face)) teacher.learn("flaps");
  }

  function leaveOpen(face: Face): void {
    if (!open.has(face)) moveFlaps([face], true);
    moveFlaps(
      [...open].filter((other) => other !== face).sort((a, b) => a - b),
      false,
    );
  }

  async function send(move: WhosWhoMove): Promise<void> {
    const lesson = SHOWS[move.type];
    if (lesson) teacher.learn(lesson);
    if (move.type === "ask" && "faces" in move.question) teacher.learn("faces");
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
    if (waiting && onPass) {
      const label = words.handOver.passTo(other);
      const run = (): void => {
        teacher.learn("pass");
        onPass();
      };
      return [status.pass, [{ label, picture: pass, tone: "mint", lesson: "pass", run }]];
    }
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
          {
            label: labels.these,
            picture: people,
            tone: "mint",
            lesson: "faces",
            disabled: faces.length === 0,
            run,
          },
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
    const pick = opens(labels.faces, people, { is: "faces", picked: [] });
    const ask = pictured ? opens(labels.ask, glass, { is: "pictures" }) : pick;
    const end = {
      label: spoken ? labels.done : labels.end,
      // A tick would tempt a child to give up a turn that they have not used.
      picture: stage === "asking" && !faceToFace ? skip : done,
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
        [
          { ...call, tone: "coral", lesson: "call" },
          ...(stage === "asking" ? [ask] : []),
          ...early,
          end,
        ],
      ];
    }

    if (stage === "closing") {
      return [
        open.size === 0 ? status.noneOpen : closing ? status.close : status.end,
        [...early, { ...end, tone: "mint", lesson: "end" }],
      ];
    }
    if (faceToFace)
      return [
        open.size === 0 ? status.noneOpen : status.askAloud,
        [
          pictured ? { ...ask, label: labels.pictures } : pick,
          ...early,
          { ...end, tone: "mint", lesson: "end" },
        ],
      ];
    const handedBack = asked?.by === me.seat && asked.answer === "unclear";
    return [
      open.size === 0 ? status.noneOpen : handedBack ? status.askAgain : status.ask,
      [
        { ...ask, tone: "sun", lesson: "ask" },
        ...(pictured ? [pick] : []),
        ...(typing ? [opens(labels.words, speech, { is: "words" })] : []),
        ...early,
        end,
      ],
    ];
  }

  const [status, actions] = nextStep();
  const pointed = pointedFlap();
  const sending = task?.is === "sending";
  const picked =
    task?.is === "faces" ? task.picked : task?.is === "choosing a call" ? [] : undefined;
  return (
    <div class={classes("who-unit", spoken && "who-unit-spoken", waiting && "who-unit-waiting")}>
      {!spoken && <News table={table} />}
      <div class="who-flaps">
        <Board
          label={words.board}
          deck={pack}
          open={open}
          picked={picked}
          hinted={hintedFaces(hint)}
          pointed={pointed}
          onTap={tap}
        />
        {lit && <Spotlight table={table} asked={asked} faces={lit} onClose={moveOn} />}
        <Coach
          table={table}
          me={me}
          hint={hint}
          busy={sending}
          onAsk={(question): void => void send({ type: "ask", turn, question })}
          onCall={(face): void => begin({ is: "calling", face })}
          onLeaveOpen={leaveOpen}
        />
      </div>
      <Dock
        deck={pack}
        card={me.card}
        status={status}
        actor={players[waiting ? rival : me.seat]}
        waiting={waiting && !onPass}
        closing={closing && open.size > 1 && !picked}
        teacher={teacher}
        actions={actions.map((action) => ({
          ...action,
          disabled: sending || action.disabled,
          // One hand at a time.
          lesson: pointed === undefined && task?.is !== "pictures" ? action.lesson : undefined,
        }))}
      >
        {spoken && <News table={table} />}
      </Dock>
      {task?.is === "pictures" && (
        <AskSheet
          deck={pack}
          teaching={teacher.due("ask")}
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
