import type { Face, WhosWhoMe } from "../../../wire/generated.ts";
import type { Match } from "../match.ts";

/** What the player is in the middle of. */
export type Task =
  | {
      is: "pictures" | "strips" | "words" | "choosing a call" | "putting off an answer" | "sending";
    }
  | { is: "faces"; picked: Face[] }
  | { is: "calling"; face: Face };

/** Where one player stands in the turn. */
export type TurnState = {
  /** The opponent has to act. */
  waiting: boolean;
  mustAnswer: boolean;
  /** The player's next step is to close flaps. */
  closing: boolean;
  /** The game itself has just answered a question, so it knows who is ruled out. */
  answeredByDeck: boolean;
  /** Open flaps that this answer and the earlier ones rule out, by public knowledge alone. */
  ruledOut: Face[];
};

export function turnState(
  { view, options }: Pick<Match, "view" | "options">,
  me: WhosWhoMe,
  open: ReadonlySet<Face>,
): TurnState {
  const { stage } = view;
  const asked = view.questions.at(-1);
  const myTurn = view.active === me.seat;
  const waiting = stage === "answering" ? myTurn : !myTurn;
  const answeredByDeck = stage === "closing" && asked !== undefined && "question" in asked;
  const aloud = (options.mode === "face_to_face" && !waiting) || me.asked_aloud === true;
  const fits = view.players[me.seat]?.fits;
  return {
    waiting,
    mustAnswer: stage === "answering" && !myTurn,
    closing: myTurn && (stage === "closing" ? !(me.helper && answeredByDeck) : aloud),
    answeredByDeck,
    ruledOut: answeredByDeck && fits ? [...open].filter((face) => !fits.includes(face)) : [],
  };
}

/** The faces that are picked, while taps pick faces. Undefined while taps move flaps. */
export function pickedFaces(task: Task | null): Face[] | undefined {
  if (task?.is === "faces") return task.picked;
  return task?.is === "choosing a call" ? [] : undefined;
}

/** The task that a tap on a face leads to. Null if the tap moves its flap. */
export function taskAfterTap(task: Task | null, face: Face): Task | null {
  if (task?.is === "choosing a call") return { is: "calling", face };
  if (task?.is !== "faces") return null;
  const others = task.picked.filter((other) => other !== face);
  const picked = task.picked.includes(face) ? others : [...others, face].sort((a, b) => a - b);
  return { is: "faces", picked };
}

/** The flap that the tutorial points at, given which of its lessons are due. */
export function pointedFlap(
  { closing, answeredByDeck, ruledOut }: TurnState,
  task: Task | null,
  due: (lesson: "faces" | "flaps") => boolean,
): Face | "any" | undefined {
  if (task?.is === "faces") return task.picked.length === 0 && due("faces") ? "any" : undefined;
  if (task || !closing || !due("flaps")) return undefined;
  if (!answeredByDeck) return "any";
  return ruledOut.length > 0 ? Math.min(...ruledOut) : undefined;
}
