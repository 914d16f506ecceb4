import { type Load, useLoad } from "../shell/use-load.ts";
import type { Kind } from "../wire/generated.ts";
import type { Game } from "./game.ts";

/** The shell only carries a game's view, options, moves and pack, and never looks inside. */
export type AnyGame = Game<unknown, unknown, unknown, unknown, unknown>;

const GAMES: Record<Kind, () => Promise<{ default: unknown }>> = {
  fearz: () => import("./fearz/index.tsx"),
  "whos-who": () => import("./whos-who/index.tsx"),
};

export function useGame(kind: Kind): Load<AnyGame> {
  // A room sends only the types of its own kind, which are those that this module takes.
  return useLoad(kind, async () => (await GAMES[kind]()).default as AnyGame);
}
