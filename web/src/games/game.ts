import type { ComponentType } from "preact";
import type { Player } from "../ui/player.ts";
import type { Refusal, Seat } from "../wire/generated.ts";

export type ScreenProps<View, Options, Move, Pack> = {
  view: View;
  options: Options;
  pack: Pack;
  /** By seat. */
  players: readonly Player[];
  /** Null for an onlooker. */
  seat: Seat | null;
  /** Whether this device has the host's powers. */
  controls: boolean;
  /**
   * Sends a move, again after a reconnect if need be, and gives its refusal or null. A refusal is
   * shown as a toast, unless its code is in `quiet` because the screen shows it in its own way.
   */
  play: (move: Move, quiet?: readonly Refusal["code"][]) => Promise<Refusal | null>;
  /** Call this once the game is won and the player has seen the last reveal. */
  onFinish: () => void;
};

export type OptionsProps<Options> = {
  options: Options;
  /** By seat; some seats may still be empty. */
  players: readonly Player[];
  /** True without the controls. */
  disabled: boolean;
  /** Takes the whole of the new options. */
  onChange: (options: Options) => void;
};

export type HowToPlayProps = { onDone: () => void };

/** The default export of `games/<kind>/index.tsx`, which is loaded when it is first needed. */
export type Game<View, Options, Move, Pack = null> = {
  /**
   * Fills the space under the top bar. Its parent is a grid of one cell and a size container, so
   * `cqw` and `cqh` measure that space. Scores go into the bar through `InBar`. Each new game
   * mounts it afresh.
   */
  Screen: ComponentType<ScreenProps<View, Options, Move, Pack>>;
  /** The lobby's editor: `Toggle` and `Choice` rows, which the lobby stacks in a panel. */
  Options: ComponentType<OptionsProps<Options>>;
  /** Renders `Steps`; the shell puts it in a sheet. */
  HowToPlay: ComponentType<HowToPlayProps>;
  /** By seat. */
  scores: (view: View) => readonly number[];
  winner: (view: View) => Seat | null;
};
