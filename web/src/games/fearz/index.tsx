import type { FearzMove, FearzOptions, FearzView } from "../../wire/generated.ts";
import type { Game } from "../game.ts";
import { HowToPlay } from "./HowToPlay.tsx";
import { Options } from "./Options.tsx";
import { Screen } from "./Screen.tsx";

const game: Game<FearzView, FearzOptions, FearzMove> = {
  Screen,
  Options,
  HowToPlay,
  scores: (view: FearzView): number[] => view.players.map((player) => player.points),
  winner: (view: FearzView): number | null => view.winner,
};

export default game;
