import people from "emoji:busts-in-silhouette";
import done from "emoji:check-mark-button";
import back from "emoji:cross-mark";
import pass from "emoji:handshake";
import glass from "emoji:magnifying-glass-tilted-left";
import megaphone from "emoji:megaphone";
import skip from "emoji:next-track-button";
import puzzle from "emoji:puzzle-piece";
import speech from "emoji:speech-balloon";
import { hasTraits } from "../../../concepts/features.ts";
import { nameOf } from "../../../concepts/statement.ts";
import type { Messages } from "../../../messages/index.ts";
import type { Tone } from "../../../ui/classes.ts";
import { fitsOneLine } from "../../../ui/players/name-width.ts";
import { seatName } from "../../../ui/players/player.ts";
import type { Face, WhosWhoMe, WhosWhoMove } from "../../../wire/generated.ts";
import { facesComputer, isSpoken, type Match, opponent } from "../match.ts";
import type { Task, TurnState } from "./turn-state.ts";
import type { Lesson } from "./use-tutorial.ts";

/** A button of the dock. */
export type Action = {
  label: string;
  picture: string;
  /** Only the next thing to do has a tone. */
  tone?: Tone;
  disabled?: boolean;
  /** See `Button`. */
  harmful?: boolean;
  /** The tutorial points at the button until this lesson is learnt. */
  lesson?: Lesson;
  run: () => void;
};

type Situation = Pick<TurnState, "waiting" | "mustAnswer" | "closing"> & {
  match: Match;
  me: WhosWhoMe;
  open: ReadonlySet<Face>;
  task: Task | null;
  /** The coach thinks that some flaps are wrong. */
  doubted: boolean;
};

type Handlers = {
  begin: (task: Task) => void;
  cancel: () => void;
  send: (move: WhosWhoMove) => unknown;
  /** Given on a device that both players share. */
  onPass?: () => void;
};

/** What the dock says, and the buttons that it offers. */
export function nextStep(
  messages: Messages,
  { match, me, open, task, waiting, mustAnswer, closing, doubted }: Situation,
  { begin, cancel, send, onPass }: Handlers,
): [status: string, actions: Action[]] {
  const words = messages.whosWho;
  const { view, pack, options } = match;
  const { turn, stage } = view;
  const asked = view.questions.at(-1);
  const spoken = isSpoken(match);
  const faceToFace = options.mode === "face_to_face" && !facesComputer(match, me.seat);
  const myTurn = view.active === me.seat;
  const { status, actions: labels } = words;
  const other = seatName(messages, match, opponent(me.seat));
  if (waiting && onPass) {
    const label = words.handOver.passTo(other);
    return [status.pass, [{ label, picture: pass, tone: "mint", lesson: "pass", run: onPass }]];
  }
  if (waiting) return [(myTurn ? status.waiting : spoken ? status.listen : status.turn)(other), []];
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
        // Cancel comes first, so that a second tap on it does not land on End turn.
        stop,
        {
          label: labels.these,
          picture: people,
          tone: "mint",
          lesson: "faces",
          disabled: faces.length === 0,
          run,
        },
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
  const byPicture = pictured ? opens(labels.ask, glass, { is: "pictures" }) : pick;
  const byStrip = opens(labels.strips, puzzle, { is: "strips" });
  const inWords = opens(labels.words, speech, { is: "words" });
  const asking = match.lesson?.asking;
  const lessonsWay = asking === "typing" ? inWords : asking === "strips" && pictured && byStrip;
  const ask = lessonsWay ? { ...lessonsWay, label: labels.ask } : byPicture;
  const end = {
    label: spoken ? labels.done : labels.end,
    harmful: true,
    // A tick would tempt a child to give up a turn that they have not used.
    picture: stage === "asking" && !faceToFace && !me.asked_aloud ? skip : done,
    run: (): void => void send({ type: "done", turn }),
  };
  const early = options.early_call
    ? [opens(labels.callNow, megaphone, { is: "choosing a call" })]
    : [];

  const [last] = open;
  const onlyOwn = open.size === 1 && last === me.card;
  const warning = open.size === 0 ? status.noneOpen : onlyOwn ? status.onlyOwn : null;
  if (open.size === 1 && last !== undefined && !onlyOwn && me.callable.includes(last)) {
    // A long name would overflow the dock, and is on the open flap anyway.
    const name = fitsOneLine(nameOf(pack, last)) ? nameOf(pack, last) : null;
    const call = opens(labels.call(name), megaphone, { is: "calling", face: last });
    return [
      doubted ? status.check : status.call(name),
      [
        doubted ? call : { ...call, tone: "coral", lesson: "call" },
        ...(stage === "asking" ? [ask] : []),
        ...early,
        end,
      ],
    ];
  }

  const say = (usual: string): string => warning ?? (doubted ? status.check : usual);
  // The tutorial points at no button while the flaps are wrong.
  const teach = (lesson: Lesson): Lesson | undefined => (warning || doubted ? undefined : lesson);
  const finish: Action = { ...end, tone: "mint", lesson: teach("end") };
  if (stage === "closing") return [say(closing ? status.close : status.end), [...early, finish]];
  if (faceToFace)
    return [
      say(me.asked_aloud ? status.close : status.askAloud),
      [pictured ? { ...ask, label: labels.pictures } : pick, ...early, finish],
    ];
  const otherWays = [
    ...(pictured ? [pick] : []),
    ...(pictured && asking === "any" ? [byStrip] : []),
    ...(match.freeText ? [inWords] : []),
  ];
  const others = [...(lessonsWay ? [] : otherWays), ...early];
  if (me.asked_aloud) return [say(status.close), [ask, ...others, finish]];
  const handedBack = asked?.by === me.seat && asked.answer === "unclear";
  return [
    say(handedBack ? status.askAgain : status.ask),
    [{ ...ask, tone: "sun", lesson: teach("ask") }, ...others, end],
  ];
}
