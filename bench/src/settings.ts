// `cargo xtask bench` has checked these, and removes the scratch folder afterwards.

import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    binary: { type: "string", default: "" },
    scratch: { type: "string", default: "" },
    database: { type: "string", default: "" },
    "database-pid": { type: "string", default: "" },
    runs: { type: "string", default: "3" },
  },
});

export const settings = { ...values, runs: Number(values.runs), trials: positionals };
