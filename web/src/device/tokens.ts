import { randomHex } from "./random.ts";
import { recall, remember } from "./storage.ts";

export function recallToken(code: string): string | null {
  const token = recall(`token:${code}`);
  // A damaged token is ignored, or the room would refuse every hello.
  return token !== null && /^[0-9a-f]{32}$/i.test(token) ? token : null;
}

/** As the room would make one, for when this device must have it before it asks. */
export function newToken(): string {
  return randomHex(16);
}

export function rememberToken(code: string, token: string): void {
  remember(`token:${code}`, token);
}

/**
 * The server cannot tell an expired room from a wrong code, but a stored token shows that the room
 * existed.
 */
export function whyNoRoom(code: string): "expired" | "unknown" {
  return recallToken(code) ? "expired" : "unknown";
}

/** So that the next visit need not first try the code as a room's. */
export function markClassCode(code: string): void {
  remember(`class:${code}`, "yes");
}

export function isClassCode(code: string): boolean {
  return recall(`class:${code}`) !== null;
}
