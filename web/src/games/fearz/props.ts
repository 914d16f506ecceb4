import type { FearzAdvice, FearzMove, FearzOptions, FearzView } from "../../wire/generated.ts";
import type { ScreenProps } from "../game.ts";

export type FearzProps = ScreenProps<FearzView, FearzOptions, FearzMove, null, FearzAdvice>;
