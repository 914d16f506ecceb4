import { recall, remember } from "./storage.ts";

/** What the person who opened a room asked for. */
export type Plan = "computer" | "friends" | "screen";

const plans = new Map<string, Plan>();

export function rememberPlan(code: string, plan: Plan): void {
  plans.set(code, plan);
}

/** Gives a room's plan once, so that coming back to the room does not carry it out again. */
export function takePlan(code: string): Plan | null {
  const plan = plans.get(code) ?? null;
  plans.delete(code);
  return plan;
}

export function recallToken(code: string): string | null {
  const token = recall(`token:${code}`);
  // The room would refuse every hello that held a damaged one.
  return token !== null && /^[0-9a-f]{32}$/i.test(token) ? token : null;
}

export function rememberToken(code: string, token: string): void {
  remember(`token:${code}`, token);
}
