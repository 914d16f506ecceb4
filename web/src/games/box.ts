import type { ComponentType } from "preact";
import type { Messages } from "../messages/index.ts";
import type { Tone } from "../ui/classes.ts";

/** A way to play. Games share these, and each has words and a `ModeScene`. */
export type Mode = keyof Messages["app"]["where"]["modes"];

/**
 * What is known of a game before it is opened, from `games/<kind>/box/`. Every box is part of the
 * first page, so it reaches the rest of its game only through `open`.
 */
export type Box<Options extends { mode: Mode } = { mode: Mode }> = {
  tone: Tone;
  /** Renders a `Cover`. */
  Lid: ComponentType;
  /** By where everyone is, with the simplest first. */
  modes: Record<"together" | "apart", readonly Options["mode"][]>;
  /** How many sit down for "Play the computer". */
  computers: number;
  /** Without computers: the way to play that "Play alone" opens in that button's place. */
  alone?: Options["mode"];
  /** Whether it is played with a deck of faces. Otherwise a deck can give it a set of monsters. */
  takesDeck?: boolean;
  /** On the game's page, above the ways to play. */
  Setup?: ComponentType;
  /** Beside "Play the computer". */
  ComputerSetup?: ComponentType;
  /** What `Setup` changes in every room that this device opens. */
  presets?: () => Partial<Options> | null;
  /** What `ComputerSetup` changes, once the computers are seated. */
  computerPresets?: () => Partial<Options> | null;
  /** Imports the module whose default export is the `Game`. */
  open: () => Promise<{ default: unknown }>;
};
