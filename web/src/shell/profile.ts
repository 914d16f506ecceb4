import type { Profile } from "../ui/player.ts";
import { recall, remember } from "./storage.ts";

export const AVATARS = [
  "fox",
  "panda",
  "frog",
  "lion",
  "cat",
  "dog",
  "rabbit",
  "owl",
  "penguin",
  "monkey",
  "koala",
  "tiger",
] as const;

/** Who last played on this device, with another animal if theirs is taken. */
export function recallProfile(taken: readonly string[] = []): Profile {
  const free = AVATARS.filter((avatar) => !taken.includes(avatar));
  const avatar = free.find((avatar) => avatar === recall("avatar")) ?? free[0] ?? AVATARS[0];
  return { name: recall("name") ?? "", avatar };
}

export function rememberProfile({ name, avatar }: Profile): void {
  remember("name", name);
  remember("avatar", avatar);
}
