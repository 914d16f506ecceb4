import type {
  Deck,
  Seat,
  WhosWhoAdvice,
  WhosWhoMove,
  WhosWhoOptions,
  WhosWhoView,
} from "../../wire/generated.ts";
import { photos, shown } from "../characters/pack.ts";
import type { Game } from "../game.ts";
import { ResultExtras } from "./coach/LookBack.tsx";
import { cues } from "./cues.ts";
import { recap } from "./recap.ts";
import { Screen } from "./Screen.tsx";
import { GuidedRound } from "./setup/GuidedRound.tsx";
import { HowToPlay } from "./setup/HowToPlay.tsx";
import { Options } from "./setup/Options.tsx";

const game: Game<WhosWhoView, WhosWhoOptions, WhosWhoMove, Deck, WhosWhoAdvice> = {
  Screen,
  ResultExtras,
  Options,
  HowToPlay,
  GuidedRound,
  cues,
  recap,
  shown,
  photos,
  isOver: (view: WhosWhoView): boolean => view.winner !== null,
  scores: (view: WhosWhoView): number[] => view.players.map((player) => player.wins),
  winner: (view: WhosWhoView): number | null => view.winner,
  awaited: (view: WhosWhoView): Seat[] => view.awaited,
  skip: ({ turn }: WhosWhoView): WhosWhoMove => ({ type: "skip", turn }),
};

export default game;
