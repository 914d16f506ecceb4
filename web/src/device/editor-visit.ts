// What the page that leads to the deck editor asks of it.
import { inTab } from "./storage.ts";

/** Names the page that the editor goes back to. */
export function setDeckPage(path: string): void {
  inTab.remember("deck-page", path);
}

export function deckPage(): string {
  return inTab.recall("deck-page") ?? "whos-who";
}

export function askForWordList(): void {
  inTab.remember("word-list", "yes");
}

/** True once after each `askForWordList`. */
export function takeWordListWish(): boolean {
  const wanted = inTab.recall("word-list") !== null;
  inTab.forget("word-list");
  return wanted;
}

/** Whether the deck is being made as a set of monsters. */
export function isForFearz(): boolean {
  return deckPage() === "fearz";
}
