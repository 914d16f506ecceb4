import type { Refusal } from "./generated.ts";

/** Each may end without this device doing anything, so it keeps retrying. */
const TEMPORARY = [
  "removed",
  "room_locked",
  "room_crowded",
  "too_many_tries",
  "server_full",
] as const;

/** These are not retried: that would change nothing, close another tab, or ask the host again. */
const PERMANENT = [
  "unknown",
  "damaged",
  "too_many_tabs",
  "wrong_origin",
  "turned_away",
  "is_a_class",
] as const;

/** Why this device is not in its room. */
export type RoomError = (typeof TEMPORARY | typeof PERMANENT)[number] | "blocked" | "unreachable";

export function isTemporary(error: RoomError): boolean {
  return TEMPORARY.some((other) => other === error);
}

export function isPermanent(error: RoomError): boolean {
  return PERMANENT.some((other) => other === error);
}

/** Null if a new socket is all that it takes. */
export function errorOf({ code }: Refusal): RoomError | null {
  if (code === "no_such_room") return "unknown";
  if (code === "room_damaged") return "damaged";
  return [...TEMPORARY, ...PERMANENT].find((error) => error === code) ?? null;
}
