// The `Backend` of the site: the Rust runs in workers, and IndexedDB keeps what it makes.

import type { Backend } from "../types.ts";

export { decks } from "./decks.ts";
export { kits } from "./kits.ts";
export { play } from "./play.ts";

export const isLocal: boolean = true;

export const classes: Backend["classes"] = null;

/** The first page needs none of it until a game is chosen. Null if it cannot be loaded. */
function loadOpening(): Promise<typeof import("./opening.ts") | null> {
  return import("./opening.ts").catch(() => null);
}

export const rooms: Backend["rooms"] = {
  create: async (...request) => (await loadOpening())?.createRoom(...request) ?? { failure: {} },
  find: async (code) => (await loadOpening())?.findRoom(code) ?? "unreachable",
  status: async (code) => (await loadOpening())?.roomStatus(code) ?? null,
  addresses: async () => [],
};

export const covers: Backend["covers"] = {
  mayCreate: async () => true,
  get: async (key) => (await loadOpening())?.deckCover(key) ?? { failure: {} },
};

/** Starts the engine before it is needed, so that Play does not wait for it. */
export async function warmUp(): Promise<void> {
  await (await loadOpening())?.startEngine();
}
