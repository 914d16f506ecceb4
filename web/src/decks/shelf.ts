import { useEffect, useState } from "preact/hooks";
import { recall, recallJson, remember } from "../ui/storage.ts";

/** A deck whose key this browser holds. */
export type Held = {
  /** Stands for the key in the address bar. */
  id: string;
  key: string;
  owner: boolean;
  title: string;
  count: number;
  playKey?: string | null;
  /** Whether this browser has work that the server lacks. */
  unsaved?: boolean;
};

const watchers = new Set<() => void>();

export function newId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(6))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function shelf(): Held[] {
  const held = recallJson<Held[]>("decks");
  return Array.isArray(held) ? held : [];
}

function store(key: string, value: string): void {
  remember(key, value);
  for (const watcher of watchers) watcher();
}

export function shelve(deck: Omit<Held, "id">): Held {
  const held = { ...deck, id: newId() };
  store("decks", JSON.stringify([...shelf(), held]));
  return held;
}

export function relabel(id: string, label: Partial<Held>): void {
  const decks = shelf().map((deck) => (deck.id === id ? { ...deck, ...label } : deck));
  store("decks", JSON.stringify(decks));
}

export function unshelve(id: string): void {
  store("decks", JSON.stringify(shelf().filter((deck) => deck.id !== id)));
}

/** Begun and left without anything in it. */
export function isBlank({ owner, count, title }: Held): boolean {
  return owner && count === 0 && title === "";
}

/** Undefined for the built-in deck. */
export function chosenDeck(): Held | undefined {
  return shelf().find((deck) => deck.id === recall("deck") && !isBlank(deck));
}

export function chooseDeck(id: string | null): void {
  store("deck", id ?? "");
}

/** An owner's key is never dropped unasked: the server may yet be restored from a backup. */
export function noteGone(deck: Held): void {
  if (!deck.owner) unshelve(deck.id);
  else if (chosenDeck()?.id === deck.id) chooseDeck(null);
}

export function useShelf(): Held[] {
  const [, redraw] = useState({});
  useEffect(() => {
    const watcher = (): void => redraw({});
    watchers.add(watcher);
    addEventListener("storage", watcher);
    return (): void => {
      watchers.delete(watcher);
      removeEventListener("storage", watcher);
    };
  }, []);
  return shelf();
}
