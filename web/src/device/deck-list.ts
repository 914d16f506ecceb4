import { useEffect, useState } from "preact/hooks";
import { randomHex } from "./random.ts";
import { recall, recallJson, remember } from "./storage.ts";

/** A deck whose key this browser holds. */
export type ListedDeck = {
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
  return randomHex(6);
}

export function listedDecks(): ListedDeck[] {
  const listed = recallJson<ListedDeck[]>("decks");
  return Array.isArray(listed) ? listed : [];
}

function store(key: string, value: string): void {
  remember(key, value);
  for (const watcher of watchers) watcher();
}

export function addToList(deck: Omit<ListedDeck, "id">): ListedDeck {
  const listed = { ...deck, id: newId() };
  store("decks", JSON.stringify([...listedDecks(), listed]));
  return listed;
}

export function updateListed(id: string, label: Partial<ListedDeck>): void {
  const decks = listedDecks().map((deck) => (deck.id === id ? { ...deck, ...label } : deck));
  store("decks", JSON.stringify(decks));
}

export function removeFromList(id: string): void {
  store("decks", JSON.stringify(listedDecks().filter((deck) => deck.id !== id)));
}

/** A deck that was created and never edited. */
export function isBlank({ owner, count, title }: ListedDeck): boolean {
  return owner && count === 0 && title === "";
}

export const READY_DECKS = ["classic", "animals", "food", "clothes", "jobs", "vehicles"] as const;
export type ReadyDeck = (typeof READY_DECKS)[number];

export const readyKey = (deck: ReadyDeck): string => `builtin:${deck}`;

/** What is played when `chosenDeck` gives none. */
export function chosenReadyDeck(): ReadyDeck {
  return READY_DECKS.find((deck) => readyKey(deck) === recall("deck")) ?? "classic";
}

/** Undefined for what a server of any release has without being asked. */
export function chosenReadyKey(use: DeckUse = "deck"): string | undefined {
  const ready = READY_DECKS.find((deck) => readyKey(deck) === recall(use));
  return ready && (use === "monsters" || ready !== "classic") ? readyKey(ready) : undefined;
}

/** The faces for Who's Who and One secret are chosen apart from the monsters for Fearz! */
export type DeckUse = "deck" | "monsters";

/** For guidance. It is the rules that decide what can be played. */
export const ALL_MONSTERS = 10;
export const EASY_MONSTERS = 6;

/** Undefined for the usual monsters, and where `chosenDeck` gives a set. */
export function chosenReadySet(): ReadyDeck | undefined {
  return READY_DECKS.find((deck) => readyKey(deck) === recall("monsters"));
}

/** Undefined for a ready deck. */
export function chosenDeck(use: DeckUse = "deck"): ListedDeck | undefined {
  return listedDecks().find((deck) => deck.id === recall(use) && !isBlank(deck));
}

/** Takes a listed deck's id, or a `readyKey`. */
export function chooseDeck(id: string | null, use: DeckUse = "deck"): void {
  store(use, id ?? "");
}

/**
 * Handles a deck that the server no longer has. An owner's key is kept, since the server may be
 * restored from a backup.
 */
export function markDeckGone(deck: ListedDeck): void {
  if (!deck.owner) removeFromList(deck.id);
  for (const use of ["deck", "monsters"] as const)
    if (chosenDeck(use)?.id === deck.id) chooseDeck(null, use);
}

export function useListedDecks(): ListedDeck[] {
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
  return listedDecks();
}
