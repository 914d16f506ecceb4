import type {
  FearzAdvice,
  FearzMove,
  FearzOptions,
  FearzSet,
  FearzView,
} from "../../wire/generated.ts";
import type { ScreenProps } from "../game.ts";

/** Null for the usual monsters. */
export type FearzPack = FearzSet | null;

export type FearzProps = ScreenProps<FearzView, FearzOptions, FearzMove, FearzPack, FearzAdvice>;
