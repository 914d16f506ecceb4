import type { Reading } from "./generated.ts";

type Wish = { words: string; resolve: (reading: Reading | null) => void };

/** The typed question that waits to be read. Only the latest matters: an older one gets null. */
export class Readings {
  readonly #send: (words: string) => void;
  #wish: Wish | null = null;

  constructor(send: (words: string) => void) {
    this.#send = send;
  }

  add(words: string): Promise<Reading | null> {
    this.#wish?.resolve(null);
    return new Promise((resolve) => {
      this.#wish = { words, resolve };
      this.ask();
    });
  }

  /** Needed again on every new socket. */
  ask(): void {
    if (this.#wish) this.#send(this.#wish.words);
  }

  answer(words: string, reading: Reading | null): void {
    if (this.#wish?.words !== words) return;
    this.#wish.resolve(reading);
    this.#wish = null;
  }
}
