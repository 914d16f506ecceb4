import type { FearzMove, FearzOptions, FearzView } from "../../wire/generated.ts";
import type { Game } from "../game.ts";

const game: Game<FearzView, FearzOptions, FearzMove> = {
  Screen: (): null => null,
  Options: (): null => null,
  HowToPlay: (): null => null,
  scores: (view: FearzView): number[] => view.players.map((player) => player.points),
  winner: (view: FearzView): number | null => view.winner,
};

export default game;
