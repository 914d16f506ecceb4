type Listener = (advice: unknown) => void;

/**
 * Requests for the coach's advice. Advice carries no id, so only one consult is out at a time:
 * whoever asks meanwhile may have seen a newer view, and waits for the next answer.
 */
export class Consults {
  readonly #ask: () => void;
  #asked: Listener[] = [];
  #next: Listener[] = [];

  constructor(ask: () => void) {
    this.#ask = ask;
  }

  add(): Promise<unknown> {
    return new Promise((resolve) => {
      this.#next.push(resolve);
      if (this.#asked.length === 0) this.ask();
    });
  }

  /** Asks for all who wait, as a new socket must. */
  ask(): void {
    this.#asked.push(...this.#next.splice(0));
    if (this.#asked.length > 0) this.#ask();
  }

  /** Gives null to all who wait. */
  drop(): void {
    for (const listener of [...this.#asked.splice(0), ...this.#next.splice(0)]) listener(null);
  }

  answer(advice: unknown): void {
    for (const listener of this.#asked.splice(0)) listener(advice);
    this.ask();
  }
}
