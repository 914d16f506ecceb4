// One server, with more and more players.

import { setTimeout as sleep } from "node:timers/promises";
import { fearz, guesswork, launch } from "../contenders/guesswork.ts";
import { Hall } from "../load.ts";
import { cpuMeter, Server } from "../process.ts";
import { eachRun, Report } from "../report.ts";
import type { Table } from "../table.ts";

/** An idle socket is pinged once in this time. */
const HEARTBEAT_SECONDS = 40;

type Crowd = { server: Server; idle: number; hall: Hall };

async function empty(): Promise<Crowd> {
  const server = await Server.start(launch);
  return { server, idle: server.residentKiB(), hall: new Hall(() => [server.pid]) };
}

async function grow({ server, hall }: Crowd, rooms: number): Promise<void> {
  await hall.fill(rooms, (): Promise<Table> => guesswork.seat(server.port));
  await hall.stagger();
}

export async function crowd(): Promise<void> {
  const report = new Report();
  async function measure({ server, idle, hall }: Crowd): Promise<void> {
    const column = `${hall.tables.length.toLocaleString("en")} rooms`;
    report.noteLoad("at 2,000", column, await hall.steady(2000, 4));
    report.note("CPU µs a move, flat out", column, (await hall.flatOut(3)).cpu);
    report.note("KiB a player", column, (server.residentKiB() - idle) / (2 * hall.tables.length));
  }

  const [small, large] = [await empty(), await empty()];
  await grow(small, 500);
  await grow(large, 5000);
  // In turn, so that a change in the machine's mood falls on both.
  await eachRun(async (): Promise<void> => {
    await measure(small);
    await measure(large);
  });
  await grow(large, 7500);
  await eachRun((): Promise<void> => measure(large));
  const cpu = cpuMeter(() => [large.server.pid]);
  await sleep(HEARTBEAT_SECONDS * 1000);
  report.note("CPU µs a second, an idle room", "7,500 rooms", cpu() / HEARTBEAT_SECONDS / 7500);
  for (const { hall, server } of [small, large]) {
    hall.leave();
    await server.stop();
  }
  report.print("Who's Who");
}

export async function tenPlayers(): Promise<void> {
  const [report, column] = [new Report(), "200 rooms"];
  const server = await Server.start(launch);
  const idle = server.residentKiB();
  const hall = await new Hall(() => [server.pid]).fill(200, () => fearz(server.port));
  await hall.flatOut(2);
  await eachRun(async (): Promise<void> => {
    report.noteLoad("steady", column, await hall.steady(1000, 3));
    const flatOut = await hall.flatOut(3);
    report.noteLoad("flat out", column, flatOut);
    report.note("Bytes a move", column, flatOut.bytes);
  });
  report.note("KiB a player", column, (server.residentKiB() - idle) / 2000);
  hall.leave();
  await server.stop();
  report.print("Ten-player Fearz!");
}
