// The load. A room has one move in flight at most, so no server can be buried.

import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMeter } from "./process.ts";
import type { Table } from "./table.ts";

/** Moves in flight, flat out. */
const AT_ONCE = 500;
const PATIENCE_MS = 60_000;

export type Figures = {
  cpu: number;
  rate: number;
  p50: number;
  p99: number;
  bytes: number;
  commands: number;
};

const sockets = new Set<Socket>();
subscribe("net.client.socket", (message: unknown): void => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once("close", (): boolean => sockets.delete(socket)));
});

function traffic(): number {
  return [...sockets].reduce(
    (sum, { bytesRead, bytesWritten }) => sum + bytesRead + bytesWritten,
    0,
  );
}

/** A move that a player never sees is never finished, so a lost move ends here as a stall does. */
async function inTime<T>(work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const stall = new Promise<never>((_, fail) => {
    timer = setTimeout(fail, PATIENCE_MS, new Error("a move was lost, or a game stalled"));
  });
  return Promise.race([work, stall]).finally((): void => clearTimeout(timer));
}

/** Does something `count` times, a few hundred at once. */
export async function many<T>(count: number, make: () => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) {
    const length = Math.min(200, count - made.length);
    made.push(...(await inTime(Promise.all(Array.from({ length }, make)))));
  }
  return made;
}

export class Hall {
  /** In the order in which they will move. */
  #idle: Table[] = [];
  #next = 0;
  readonly tables: Table[] = [];

  /** `pids` are the processes whose time is counted. */
  constructor(private readonly pids: () => number[]) {}

  async fill(rooms: number, seat: () => Promise<Table>): Promise<this> {
    const added = await many(rooms - this.tables.length, seat);
    this.tables.push(...added);
    this.#idle.push(...added);
    return this;
  }

  /** Every room makes this many moves. */
  async each(moves: number): Promise<void> {
    await many(moves * this.tables.length, async (): Promise<number> => this.#move());
  }

  /** Leaves the rooms at all stages of a round, so that a short run has its share of each. */
  async stagger(): Promise<void> {
    const tables = this.tables.entries();
    await many(this.tables.length, async (): Promise<void> => {
      const [number, table] = tables.next().value ?? [0];
      for (let left = 4 + (number % 7); left > 0; left--) await table?.move();
    });
  }

  /** Moves begin evenly spaced, whether or not earlier ones are done. */
  steady(rate: number, seconds: number): Promise<Figures> {
    return this.#measure(async (): Promise<number[]> => {
      const moves: Promise<number>[] = [];
      const began = performance.now();
      for (let ms = 0; ms < seconds * 1000; ms = performance.now() - began) {
        while (moves.length < (ms * rate) / 1000 && this.#next < this.#idle.length) {
          moves.push(this.#move());
        }
        await sleep(1);
      }
      return inTime(Promise.all(moves));
    });
  }

  flatOut(seconds: number): Promise<Figures> {
    return this.#measure(async (): Promise<number[]> => {
      const waits: number[] = [];
      const end = performance.now() + seconds * 1000;
      const lane = async (): Promise<void> => {
        while (performance.now() < end) waits.push(await this.#move());
      };
      const length = Math.min(AT_ONCE, this.tables.length);
      await inTime(Promise.all(Array.from({ length }, lane)));
      return waits;
    });
  }

  leave(): void {
    for (const table of this.tables) table.leave();
  }

  async #move(): Promise<number> {
    if (this.#next > 100_000) [this.#idle, this.#next] = [this.#idle.slice(this.#next), 0];
    const table = this.#idle[this.#next++];
    if (!table) throw new Error("no room is free to move");
    const wait = await table.move();
    this.#idle.push(table);
    return wait;
  }

  async #measure(play: () => Promise<number[]>): Promise<Figures> {
    const commands = (): number => this.tables.reduce((sum, table) => sum + table.commands, 0);
    const before = { bytes: traffic(), commands: commands() };
    const [cpu, began] = [cpuMeter(this.pids), performance.now()];
    const waits = await play();
    const [used, ms, moves] = [cpu(), performance.now() - began, waits.length];
    return {
      cpu: used / moves,
      rate: (moves * 1000) / ms,
      p50: quantile(waits, 0.5),
      p99: quantile(waits, 0.99),
      bytes: (traffic() - before.bytes) / moves,
      commands: (commands() - before.commands) / moves,
    };
  }
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}
