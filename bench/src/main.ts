// The benchmark. Run it with `cargo xtask bench`.

import { cpus, totalmem } from "node:os";
import { settings } from "./settings.ts";
import { classes } from "./trials/classes.ts";
import { crowd, sixtyPlayers, tenPlayers } from "./trials/crowd.ts";
import { history } from "./trials/history.ts";
import { nodes } from "./trials/nodes.ts";
import { alone, peers } from "./trials/peers.ts";

const TRIALS: Record<string, () => Promise<void>> = {
  peers,
  alone,
  crowd,
  fearz: tenPlayers,
  sixty: sixtyPlayers,
  history,
  nodes,
  classes,
};

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}`,
);
console.log(`Medians of ${settings.runs} runs. Times are until the other players see a move.`);
for (const name of settings.trials) {
  const trial = TRIALS[name];
  if (!trial) throw new Error(`there is no trial called ${name}`);
  await trial();
}
process.exit(0);
