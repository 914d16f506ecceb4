import { app } from "./app.ts";
import { fearz } from "./fearz.ts";
import { refusals } from "./refusals.ts";
import { whosWho } from "./whos-who.ts";

export const en = { app, refusals, fearz, whosWho };
