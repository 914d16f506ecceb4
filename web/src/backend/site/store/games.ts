import { picturesOf } from "../../../wire/pictures.ts";
import { decksOf, type RoomRow, type Transaction, transact, under } from "./database.ts";
import { noteTrouble } from "./trouble.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
/** For a game that is over or never began. An unfinished one stays until its player removes it. */
export const KEPT_DAYS = 30;

/** Rooms with entries that storage would not take. They last as long as the page. */
export const inMemory = new Map<string, { row: RoomRow }>();

/** The latest first, without lobbies in which nothing has been set up. */
export async function keptGames(): Promise<RoomRow[]> {
  const stored = (await transact((all) => all.objectStore("rooms").getAll())).value ?? [];
  const rows = [
    ...stored.filter(({ code }) => !inMemory.has(code)),
    ...[...inMemory.values()].map(({ row }) => row),
  ];
  // A room opens with one entry, and a game's presets may add another.
  return rows.filter(({ length }) => length > 2).sort((a, b) => b.played - a.played);
}

/** After a write that worked. */
export function noteStored(): void {
  if (inMemory.size === 0) noteTrouble(null);
}

export async function eraseGame(all: Transaction, code: string): Promise<void> {
  await all.objectStore("rooms").delete(code);
  await all.objectStore("entries").delete(under(code));
}

export async function removeGame(code: string): Promise<void> {
  inMemory.delete(code);
  await transact((all) => eraseGame(all, code));
}

/** Clears old games, and photos that no deck or game has used since the day they were added. */
export async function clearOld(): Promise<void> {
  const now = Date.now();
  await transact(async (all) => {
    const used = new Set<string>();
    for (const row of await all.objectStore("rooms").getAll()) {
      if (row.progress !== "playing" && row.played < now - KEPT_DAYS * DAY_MS)
        await eraseGame(all, row.code);
      else
        for (const { deck, photos } of decksOf(row))
          for (const photo of photos) used.add(`${deck} ${photo}`);
    }
    for (const { key, draft } of await all.objectStore("decks").getAll())
      for (const picture of picturesOf(draft.characters, draft.wording))
        used.add(`${key} ${picture}`);
    const photos = all.objectStore("photos");
    for (const key of await photos.index("added").getAllKeys(IDBKeyRange.upperBound(now - DAY_MS)))
      if (!used.has(key.join(" "))) await photos.delete(key);
  });
}
