import cap from "emoji:graduation-cap";
import wizard from "emoji:man-mage";
import teddy from "emoji:teddy-bear";
import type { Level } from "../wire/generated.ts";

export const LEVEL_PICTURES: Record<Level, string> = { gentle: teddy, clever: cap, master: wizard };
