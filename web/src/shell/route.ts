import { useEffect, useState } from "preact/hooks";
import { dayOf } from "../device/days.ts";
import { READY_DECKS, type ReadyDeck } from "../device/deck-list.ts";
import { KINDS } from "../games/boxes.ts";
import type { Watching } from "../wire/connection.ts";
import type { Kind } from "../wire/generated.ts";
import { codeOf, isAlias, isCode, tidyCode } from "./code.ts";

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Leaves no trace of the present address in the history. */
export function goInstead(path: string): void {
  location.replace(`#/${path}`);
}

export type Route =
  | { page: "home" | "join" | "about" | "class" | "missing" }
  /** `server` is for the ways to play that the site cannot offer. */
  | { page: "game" | "where" | "server"; kind: Kind }
  /** Without a `day` it is today's puzzle. */
  | { page: "daily"; day?: number }
  /** A private link or a play link, which leads to Fearz! if it is shared `asSet`. */
  | { page: "deck-link"; key: string; toPlay: boolean; asSet?: true }
  /** `id` names a deck in this browser's list, and means nothing elsewhere. */
  | { page: "editor"; id?: string; copy?: ReadyDeck }
  | { page: "room"; code: string; watching?: Watching; hostKey?: string };

export type DeckRoute = Extract<Route, { page: "deck-link" | "editor" }>;

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function parseRoute(hash: string): Route {
  const path = decode(hash)
    .replace(/^#?\/*|\/+$/g, "")
    .toLowerCase();
  if (path === "") return { page: "home" };
  if (path === "join" || path === "about" || path === "class") return { page: path };
  const [first = "", second, third] = path.split("/");
  if (third !== undefined) return { page: "missing" };
  const kind = KINDS.find((kind) => kind === first);
  if (kind) return { page: second === "where" || second === "server" ? second : "game", kind };
  if (first === "daily") {
    const day = second === undefined ? undefined : dayOf(second);
    return day === null ? { page: "missing" } : { page: "daily", day };
  }
  if (first === "edit") return { page: "editor", id: second };
  const copy = READY_DECKS.find((deck) => deck === second);
  if (first === "copy" && copy) return { page: "editor", copy };
  if (first === "deck" || first === "play" || first === "monsters")
    return second && /^\w+$/.test(second)
      ? {
          page: "deck-link",
          key: second,
          toPlay: first !== "deck",
          asSet: first === "monsters" || undefined,
        }
      : { page: "missing" };
  const code = isAlias(first) ? codeOf(first) : tidyCode(first);
  if (code === null) return { page: "join" };
  const watching = second === "screen" || second === "onlooker" ? second : undefined;
  const hostKey = /^host-([\da-f]{32})$/.exec(second ?? "")?.[1];
  return isCode(code) ? { page: "room", code, watching, hostKey } : { page: "missing" };
}

/** The room that a typed code or a pasted link names, if any. */
export function parseRoom(typed: string): Extract<Route, { page: "room" }> | null {
  const route = parseRoute(typed.trim().replace(/^.*#/, ""));
  return route.page === "room" ? route : null;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return (): void => removeEventListener("hashchange", follow);
  }, []);
  return parseRoute(hash);
}
