import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { button } from "./rooms.ts";
import { binary } from "./server.ts";

/** Saves the finished game from the winner's screen, and gives what `replay --json` makes of it. */
export async function replaySaved(page: Page): Promise<Record<string, unknown>> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save this game").click(),
  ]);
  const file = await download.path();
  const { stdout } = await promisify(execFile)(binary(), ["replay", file, "--json"]);
  return JSON.parse(stdout);
}
