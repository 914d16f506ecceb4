import type { JSX } from "preact";
import { useMessages } from "../messages/index.ts";
import { type Profile, playerName } from "./player.ts";

/** Isolated, so that a right-to-left name does not reorder the line round it. */
export function PlayerName({ player }: { player: Profile }): JSX.Element {
  return <bdi class="player-name">{playerName(useMessages(), player)}</bdi>;
}
