import type { Messages } from "../messages/index.ts";

/** What it takes to draw and name somebody. */
export type Player = {
  /** As typed, and possibly empty: show it through `PlayerName` or `playerName`. */
  name: string;
  avatar: string;
  computer: boolean;
  away: boolean;
};

export type Profile = Pick<Player, "name" | "avatar">;

export function avatarName(messages: Messages, avatar: string): string {
  const names: Record<string, string> = messages.app.avatars;
  return (Object.hasOwn(names, avatar) && names[avatar]) || messages.app.someone;
}

/** The name to put in a sentence. A player who typed none goes by their animal. */
export function playerName(messages: Messages, player: Profile): string {
  return player.name.trim() || avatarName(messages, player.avatar);
}
