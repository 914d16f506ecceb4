import type { JSX } from "preact";
import { isLibraryPicture } from "../../art/library.ts";
import { isPhoto } from "../../device/photo-cache.ts";
import type {
  FearzAdvice,
  FearzMove,
  FearzOptions,
  FearzView,
  Seat,
} from "../../wire/generated.ts";
import type { Game } from "../game.ts";
import { Cast } from "./cast/Cast.tsx";
import { cues } from "./cues.ts";
import type { FearzPack, FearzProps } from "./props.ts";
import { verdict } from "./reveal/verdict.ts";
import { Screen } from "./Screen.tsx";
import { GuidedRound } from "./setup/GuidedRound.tsx";
import { HowToPlay } from "./setup/HowToPlay.tsx";
import { Options } from "./setup/Options.tsx";
import { TabletScreen } from "./tablet/TabletScreen.tsx";
import { UndoWin } from "./tablet/Undo.tsx";

const game: Game<FearzView, FearzOptions, FearzMove, FearzPack, FearzAdvice> = {
  Screen: (props: FearzProps): JSX.Element => (
    <Cast {...props}>
      {props.role === "table" ? <TabletScreen {...props} /> : <Screen {...props} />}
    </Cast>
  ),
  UndoWin: (props: FearzProps): JSX.Element => (
    <Cast {...props}>
      <UndoWin {...props} />
    </Cast>
  ),
  Options,
  HowToPlay,
  GuidedRound,
  cues,
  photos: (pack: FearzPack): string[] =>
    [...Object.values(pack?.monsters ?? {}), ...Object.values(pack?.reactions ?? {})].flatMap(
      ({ picture }) => (isPhoto(picture) || isLibraryPicture(picture) ? picture : []),
    ),
  scores: (view: FearzView): number[] => view.players.map((player) => player.points),
  isOver: (view: FearzView): boolean => view.winner !== null,
  winner: (view: FearzView): number | null => view.winner,
  verdict,
  awaited: (view: FearzView): Seat[] => view.awaited,
  blocked: (view: FearzView): Seat | null => view.waiting,
  skip: ({ round, turned }: FearzView, seat: Seat): FearzMove => ({
    type: "skip",
    round,
    turned,
    seat,
  }),
};

export default game;
