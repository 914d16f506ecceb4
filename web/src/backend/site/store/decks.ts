import type { Draft } from "../../../wire/generated.ts";
import { picturesOf } from "../../../wire/pictures.ts";
import type { Outcome } from "../../outcome.ts";
import { type DeckRow, type PhotoRow, type Transaction, transact } from "./database.ts";

/** As the WebAssembly modules take a deck. */
export type WholeDeck = { draft: string; names: string[]; jpegs: Uint8Array[] };

/** Does `act` in the transaction that finds the deck, or refuses if the deck has gone. */
export async function withDeck<T>(
  key: string,
  act: (deck: DeckRow, all: Transaction) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const { value, failure } = await transact(async (all): Promise<Outcome<T>> => {
    const deck = await all.objectStore("decks").get(key);
    return deck ? act(deck, all) : { failure: { refusal: { code: "no_such_deck" } } };
  });
  return value ?? { failure };
}

export function readDeck(key: string): Promise<Outcome<DeckRow>> {
  return withDeck(key, async (value) => ({ value }));
}

/** The deck with those of its photos that are stored. */
export function readWholeDeck(key: string, unsaved?: Draft): Promise<Outcome<WholeDeck>> {
  return withDeck(key, async (deck, all) => {
    const draft = unsaved ?? deck.draft;
    const value: WholeDeck = { draft: JSON.stringify(draft), names: [], jpegs: [] };
    for (const name of new Set(picturesOf(draft.characters, draft.wording))) {
      const photo = await all.objectStore("photos").get([key, name]);
      if (!photo) continue;
      value.names.push(photo.name);
      value.jpegs.push(photo.jpeg);
    }
    return { value };
  });
}

export function addPhotos(deck: string, photos: Omit<PhotoRow, "deck">[]): Promise<Outcome<true>> {
  return withDeck(deck, async (_, all) => {
    for (const photo of photos)
      await all.objectStore("photos").put({ ...photo, deck, added: Date.now() });
    return { value: true };
  });
}

export async function readPhoto(deck: string, name: string): Promise<Blob | null> {
  const { value } = await transact((all) => all.objectStore("photos").get([deck, name]));
  return value ? new Blob([value.jpeg], { type: "image/jpeg" }) : null;
}
