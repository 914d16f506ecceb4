// Who's Who on boardgame.io, with its default settings, which measured fastest.

import type { FnContext, Game } from "boardgame.io";
import { INVALID_MOVE } from "boardgame.io/core";
import { Server } from "boardgame.io/server";
import { deal, EVERYONE, fits, flapsAfter, isFound, isQuestion } from "./rules.cts";

type Pair = [number, number];
export type Match = {
  cards: Pair;
  open: Pair;
  wins: Pair;
  moves: number;
  faces: number;
  yes: boolean;
};
type Context = FnContext<Match>;

function round(random: Context["random"]): Pick<Match, "cards" | "open"> {
  const cards = deal((sides: number): number => random.Die(sides) - 1);
  return { cards, open: [EVERYONE, EVERYONE] };
}

function ask({ G: match, random }: Context, faces: unknown): typeof INVALID_MOVE | undefined {
  if (!isQuestion(faces)) return INVALID_MOVE;
  const [seat, other] = match.moves % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
  match.moves += 1;
  match.faces = faces;
  match.yes = fits(faces, match.cards[other]);
  match.open[seat] = flapsAfter(match.open[seat], faces, match.yes);
  if (isFound(match.open[seat])) {
    match.wins[seat] += 1;
    Object.assign(match, round(random));
  }
  return undefined;
}

const game: Game<Match> = {
  name: "whos-who",
  minPlayers: 2,
  maxPlayers: 2,
  setup: ({ random }): Match => ({
    ...round(random),
    wins: [0, 0],
    moves: 0,
    faces: 0,
    yes: false,
  }),
  playerView: ({ G: { cards, ...seen }, playerID }): object => ({
    ...seen,
    card: playerID === null ? null : cards[Number(playerID)],
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { ask: { client: false, move: ask } },
};

// `run` hands this to Node's `listen` as it is, which is the only way to keep to loopback.
const port = { port: Number(process.env.PORT), host: "127.0.0.1" } as unknown as number;
void Server({ games: [game], origins: ["http://127.0.0.1"] }).run({ port });
