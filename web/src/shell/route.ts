import { useEffect, useState } from "preact/hooks";
import type { Kind } from "../wire/generated.ts";
import { isCode, tidyCode } from "./code.ts";

export type Route =
  | { page: "home" | "join" | "about" | "missing" }
  | { page: "game"; kind: Kind }
  | { page: "room"; code: string };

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
  if (path === "fearz" || path === "whos-who") return { page: "game", kind: path };
  const code = tidyCode(path);
  return isCode(code) ? { page: "room", code } : { page: "missing" };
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
