import { Conversation, type ConversationState, type Tokens } from "./conversation.ts";
import type {
  ClassCommand,
  ClassMessage,
  ClassProgress,
  ClassQuestion,
  ClassView,
  Deck,
  TableSummary,
} from "./generated.ts";
import type { Network } from "./socket-keeper.ts";

/** As many as the class itself keeps for the teacher. */
const MOST_QUESTIONS = 400;

/** All that the class has told this device. */
export type ClassSnapshot = ClassView<unknown> & {
  deck: Deck;
  /** Those of `table`. */
  pack: unknown;
  view: unknown;
  progress: ClassProgress;
  /** One for each of `tables`. */
  summaries: TableSummary[];
  /** Oldest first. */
  questions: ClassQuestion[];
};

type Parts = Omit<ClassSnapshot, keyof ClassView<unknown>>;

/** The old with the new, which replace any that have their key. */
function merged<T>(old: T[], news: T[] | undefined, key: (item: T) => number): T[] {
  return news ? [...new Map([...old, ...news].map((item) => [key(item), item])).values()] : old;
}

/** One device's conversation with one class. */
export class ClassConnection extends Conversation<
  ClassSnapshot,
  ClassCommand,
  ClassMessage<unknown>
> {
  readonly #screen: boolean;
  #parts: Parts | null = null;
  #class: ClassView<unknown> | null = null;
  #claiming = false;

  constructor(
    network: Network,
    tokens: Tokens,
    onChange: (state: ConversationState<ClassSnapshot>) => void,
    screen: boolean,
  ) {
    super(network, tokens, onChange);
    this.#screen = screen;
  }

  /** Tells the teacher that this is the new device of a pupil, or stops telling them. */
  claim(on: boolean): void {
    this.#claiming = on;
    this.signal({ type: "claim", on });
  }

  protected greet(keys: object): void {
    this.write({ type: "hello", ...keys, screen: this.#screen });
    if (this.#claiming) this.write({ type: "claim", on: true });
  }

  protected hear(message: ClassMessage<unknown>): void {
    if (message.type === "welcome") {
      const { deck } = message;
      const progress = { games: 0, questions: 0 };
      this.#parts = { deck, pack: deck, view: null, progress, summaries: [], questions: [] };
      return;
    }
    const [last, now] = [this.#parts, message.class ?? this.#class];
    if (!last || !now) return;
    if (now.table?.id !== this.#class?.table?.id) this.dropQueries();
    if (now.role !== "newcomer") this.#claiming = false;
    const summaries = merged(last.summaries, message.tables, ({ id }) => id);
    const questions = merged(last.questions, message.questions, ({ number }) => number);
    this.#class = now;
    this.#parts = {
      deck: last.deck,
      pack: message.pack === undefined ? last.pack : message.pack,
      view: now.table ? (message.view ?? last.view) : null,
      progress: message.progress ?? last.progress,
      summaries: summaries.filter(({ id }) => now.tables.includes(id)),
      questions: questions.slice(-MOST_QUESTIONS),
    };
    this.update({ snapshot: { ...now, ...this.#parts }, online: true, error: null, waiting: null });
  }
}
