import type { Deck, WhosWhoMove, WhosWhoOptions, WhosWhoView } from "../../wire/generated.ts";
import type { Game } from "../game.ts";

const game: Game<WhosWhoView, WhosWhoOptions, WhosWhoMove, Deck> = {
  Screen: (): null => null,
  Options: (): null => null,
  HowToPlay: (): null => null,
  scores: (view: WhosWhoView): number[] => view.players.map((player) => player.wins),
  winner: (view: WhosWhoView): number | null => view.winner,
};

export default game;
