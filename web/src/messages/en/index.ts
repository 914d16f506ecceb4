import { app } from "./app.ts";
import { fearz } from "./fearz.ts";
import { fearzTablet } from "./fearz-tablet.ts";
import { print } from "./print.ts";
import { refusals } from "./refusals.ts";
import { whosWho } from "./whos-who.ts";

export const en = { app, refusals, fearz, fearzTablet, print, whosWho };
