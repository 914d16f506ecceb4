// Thirty classes of thirty in a lesson, on a server with 512 MiB.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type {
  ClassCommand,
  ClassMessage,
  ClassView,
  Opened,
  WhosWhoMove,
  WhosWhoView,
} from "../../../web/src/wire/generated.ts";
import { launch } from "../contenders/guesswork.ts";
import { cpuMeter, Server } from "../process.ts";
import { eachRun, Report } from "../report.ts";

const [CLASSES, PUPILS] = [30, 30];
/** The mean time that a pupil takes over a move. Children take several times as long. */
const THINKING_MS = 1000;
const SECONDS = 30;

type Reply = { type: "reply"; id: number; refusal: { code: string } | null };

class Times {
  isOver = false;
  moves: number[] = [];
  teacher: number[] = [];
  /** When each question was sent, by its typed words. */
  readonly asked = new Map<string, number>();
}

class Device {
  readonly #socket: WebSocket;
  readonly #replies = new Map<number, (reply: Reply) => void>();
  #ids = 0;
  class: ClassView<unknown> | null = null;
  view: WhosWhoView | null = null;
  onUpdate: (update: ClassMessage<unknown> & { type: "update" }) => void = () => {};
  readonly ready: Promise<unknown>;

  constructor(port: number, code: string, hello: object) {
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/api/classes/${code}/socket`);
    this.#socket.on("open", () => this.#socket.send(JSON.stringify({ type: "hello", ...hello })));
    this.ready = new Promise((resolve) => this.#socket.once("message", resolve));
    this.#socket.on("message", (text: Buffer): void => {
      const message: ClassMessage<unknown> | Reply = JSON.parse(text.toString());
      if (message.type === "reply") this.#replies.get(message.id)?.(message);
      if (message.type !== "update") return;
      this.class = message.class ?? this.class;
      this.view = (message.view as WhosWhoView | undefined) ?? this.view;
      this.onUpdate(message);
    });
  }

  async send(command: ClassCommand): Promise<void> {
    const id = this.#ids++;
    this.#socket.send(JSON.stringify({ id, ...command }));
    const { refusal } = await new Promise<Reply>((resolve) => this.#replies.set(id, resolve));
    this.#replies.delete(id);
    if (refusal && refusal.code !== "stale") throw new Error(`refused as ${refusal.code}`);
  }
}

let questions = 0;

function nextMove({ me, turn, stage }: WhosWhoView): WhosWhoMove {
  const [open, [face]] = [me?.open ?? [], me?.callable ?? []];
  if (face !== undefined) return { type: "call", turn, face };
  if (stage === "closing") return { type: "done", turn };
  const question = { faces: open.slice(0, Math.ceil(open.length / 3)) };
  return { type: "ask", turn, question, typed: `Is it one of these, number ${questions++}?` };
}

/** A move's time is until its reply, which follows every update. */
async function play(pupil: Device, times: Times): Promise<void> {
  while (!times.isOver) {
    await sleep(2 * THINKING_MS * Math.random());
    const [table, view] = [pupil.class?.table, pupil.view];
    if (!table || !view) continue;
    const sent = performance.now();
    if (view.stage === "over") await pupil.send({ type: "next", table: table.id });
    else if (view.active !== table.seat) continue;
    else {
      const move = nextMove(view);
      if (move.type === "ask" && move.typed) times.asked.set(move.typed, sent);
      await pupil.send({ type: "play", table: table.id, move });
    }
    times.moves.push(performance.now() - sent);
  }
}

async function openClass(port: number, times: Times): Promise<void> {
  const response = await fetch(`http://127.0.0.1:${port}/api/classes`, { method: "POST" });
  const { code, token } = (await response.json()) as Opened;
  const teacher = new Device(port, code, { token });
  teacher.onUpdate = ({ questions = [] }): void => {
    for (const { typed } of questions) {
      const sent = times.asked.get(typed ?? "");
      if (sent) times.teacher.push(performance.now() - sent);
      times.asked.delete(typed ?? "");
    }
  };
  const projector = new Device(port, code, { screen: true });
  const pupils = Array.from({ length: PUPILS }, () => new Device(port, code, {}));
  await Promise.all([teacher, projector, ...pupils].map(({ ready }) => ready));
  await Promise.all(pupils.map((pupil) => pupil.send({ type: "join", name: "Pupil" })));
  await teacher.send({ type: "start" });
  for (const pupil of pupils) play(pupil, times);
}

function percentile(times: number[], share: number): number {
  return times.sort((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;
}

export async function classes(): Promise<void> {
  const [report, column, times] = [new Report(), `${CLASSES} classes of ${PUPILS}`, new Times()];
  const server = await Server.start((port) => {
    const { program, args, env } = launch(port);
    return { program: "/usr/bin/prlimit", args: [`--data=${512 << 20}`, program, ...args], env };
  });
  const began = performance.now();
  await Promise.all(Array.from({ length: CLASSES }, () => openClass(server.port, times)));
  report.note("Seconds for all to join and start", column, (performance.now() - began) / 1000);
  await eachRun(async (): Promise<void> => {
    [times.moves, times.teacher] = [[], []];
    const cpu = cpuMeter(() => [server.pid]);
    await sleep(SECONDS * 1000);
    report.note("Moves a second", column, times.moves.length / SECONDS);
    report.note("CPU µs a move", column, cpu() / times.moves.length);
    report.note("A move, p50 ms", column, percentile(times.moves, 0.5));
    report.note("A move, p99 ms", column, percentile(times.moves, 0.99));
    report.note("The teacher's page behind, p99 ms", column, percentile(times.teacher, 0.99));
    report.note("The teacher's page behind, worst ms", column, percentile(times.teacher, 1));
  });
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"));
  report.note("Peak MiB", column, Number(peak?.[1]) / 1024);
  times.isOver = true;
  await sleep(3 * THINKING_MS);
  await server.stop();
  report.print("Lessons");
}
