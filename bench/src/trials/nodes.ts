// One node and three on PostgreSQL. Players land on the nodes in turn, as behind a load balancer.

import { readFileSync } from "node:fs";
import { launch, whosWho } from "../contenders/guesswork.ts";
import { openRoom } from "../contenders/player.ts";
import { Hall, many } from "../load.ts";
import { cpuMeter, type Launch, Server } from "../process.ts";
import { eachRun, Report } from "../report.ts";
import { settings } from "../settings.ts";

function postgresPids(): number[] {
  const pid = settings["database-pid"];
  return [pid, ...readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ")]
    .filter(Boolean)
    .map(Number);
}

export async function nodes(): Promise<void> {
  const report = new Report();
  for (const [column, length] of [
    ["1 node", 1],
    ["3 nodes", 3],
  ] as const) {
    const node = (port: number): Launch => launch(port, ["--database", settings.database]);
    const servers: Server[] = [];
    while (servers.length < length) servers.push(await Server.start(node));
    const memory = (): number => servers.reduce((sum, server) => sum + server.residentKiB(), 0);
    const idle = memory();
    let arrivals = 0;
    const door = (): number => servers[arrivals++ % length]?.port ?? 0;
    const hall = new Hall(() => servers.map((server) => server.pid));
    await hall.fill(500, () => {
      // Rooms fill side by side, so each has its own place in the turn.
      let turn = arrivals++;
      return whosWho((): number => servers[turn++ % length]?.port ?? 0);
    });
    await hall.flatOut(2);
    await eachRun(async (): Promise<void> => {
      for (const load of ["steady", "flat out"]) {
        const [database, began] = [cpuMeter(postgresPids), performance.now()];
        const figures = await (load === "steady" ? hall.steady(1000, 4) : hall.flatOut(4));
        const moves = (figures.rate * (performance.now() - began)) / 1000;
        report.noteLoad(load, column, figures);
        report.note(`PostgreSQL's CPU µs a move, ${load}`, column, database() / moves);
      }
    });
    report.note("KiB a player, at 1,000", column, (memory() - idle) / 1000);
    hall.leave();
    await eachRun(async (): Promise<void> => {
      const began = performance.now();
      await many(1000, () => openRoom(door(), "whos-who", {}));
      report.note("New rooms a second", column, 1e6 / (performance.now() - began));
    });
    for (const server of servers) await server.stop("SIGTERM");
  }
  report.print("500 rooms on PostgreSQL");
}
