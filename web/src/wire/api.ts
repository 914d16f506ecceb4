import type { Address, Kind, Opened, Refusal } from "./generated.ts";
import type { Lookup } from "./link.ts";

const PATIENCE_MS = 8000;

/** Null when nothing answers. The path is relative, so that it works below any prefix. */
async function request(path: string, init?: RequestInit): Promise<Response | null> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(`api/${path}`, { ...init, signal, cache: "no-store" }).catch(() => null);
}

async function json<T>(response: Response | null): Promise<T | null> {
  return response?.ok ? response.json().catch(() => null) : null;
}

/** Null if the error is not the server's own, such as a proxy's page. */
async function refusal(response: Response | null): Promise<Refusal | null> {
  const body = await response?.json().catch(() => null);
  return typeof body?.code === "string" ? body : null;
}

/** Null when the server neither opens a room nor says why not. */
export async function createRoom(
  game: Kind,
  mode: string,
): Promise<Opened | { refusal: Refusal } | null> {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify({ game, options: { mode } });
  const response = await request("rooms", { method: "POST", headers, body });
  if (response?.ok) return json(response);
  const reason = await refusal(response);
  return reason && { refusal: reason };
}

export async function findRoom(code: string): Promise<Lookup> {
  const response = await request(`rooms/${code}`);
  if (response?.ok) return "found";
  // Not by its status: a proxy may answer 404 or 500 while the server restarts.
  const reason = (await refusal(response))?.code;
  if (reason === "no_such_room") return "unknown";
  if (reason === "too_many_tries" || reason === "server_full") return reason;
  return reason === "room_damaged" ? "damaged" : "unreachable";
}

export async function fetchAddresses(): Promise<Address[] | null> {
  return json(await request("addresses"));
}

export async function fetchRecord(code: string, token: string | null): Promise<Blob | null> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await request(`rooms/${code}/record`, { headers });
  return response?.ok ? response.blob().catch(() => null) : null;
}
