import { useEffect, useState } from "preact/hooks";
import type { Kind } from "../wire/generated.ts";
import { isCode, tidyCode } from "./code.ts";
import { HIDDEN, hiddenCode } from "./hidden-code.ts";

/** A way to be in a room without a seat. It is part of the address, so it outlives a reload. */
export type Watching = "screen" | "onlooker";

export type Route =
  | { page: "home" | "join" | "about" | "missing" }
  | { page: "game" | "where"; kind: Kind }
  | { page: "room"; code: string; watching?: Watching };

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
  if (path === "join" || path === "about") return { page: path };
  const [first = "", second, third] = path.split("/");
  if (third !== undefined) return { page: "missing" };
  if (first === "fearz" || first === "whos-who")
    return { page: second === "where" ? "where" : "game", kind: first };
  const code = first === HIDDEN ? hiddenCode() : tidyCode(first);
  if (code === null) return { page: "join" };
  const watching = second === "screen" || second === "onlooker" ? second : undefined;
  return isCode(code) ? { page: "room", code, watching } : { page: "missing" };
}

export function go(path: string): void {
  location.hash = `#/${path}`;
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
