// What this browser keeps of a deck, and how the server's deck changes that.

import { newId } from "../../device/deck-list.ts";
import type { Draft, SavedDeck } from "../../wire/generated.ts";
import { picturesOf } from "../../wire/pictures.ts";
import {
  hasIds,
  localPhotos,
  sameDraft,
  toDraft,
  toWork,
  type Uploads,
  type Work,
} from "../work.ts";
import { addedByBoth, otherIds, withIds } from "./identity.ts";
import { type Clash, merge } from "./merge.ts";

const MOST_PENDING = 5;
/** How many devices' latest saves a deck remembers. */
const MOST_MARKS = 16;

export type Stored = {
  work: Work;
  uploads: Uploads;
  /** The server's deck, as last seen. */
  base: Draft;
  revision: number;
  /** Saves on top of `revision` whose replies have not come. One of them may have arrived. */
  pending: Draft[];
  clashes: Clash[];
};

const EMPTY: Draft = { title: "", characters: [] };

export const NOTHING_YET: Stored = {
  work: toWork(EMPTY, {}),
  uploads: {},
  base: EMPTY,
  revision: -1,
  pending: [],
  clashes: [],
};

const idsOf = ({ people }: Work): string[] => people.map(({ id }) => id);

/** With the ids that its faces have in `known`, if it has none of its own. */
function identified(draft: Draft, known: Work, uploads: Uploads): Draft {
  if (hasIds(draft)) return draft;
  const work = toWork(draft, uploads);
  return { ...draft, ids: idsOf(withIds(work, otherIds(work.people, known.people))) };
}

/** Release 60a7d3d kept drafts without ids, and at most one unanswered save, as `sent`. */
export function parseStored(text: string): Stored | null {
  try {
    const { sent, ...kept }: Stored & { sent?: Draft } = JSON.parse(text);
    const { work, uploads, base, pending = sent ? [sent] : [], clashes = [] } = kept;
    const known = (draft: Draft): Draft => identified(draft, work, uploads);
    return { ...kept, base: known(base), pending: pending.map(known), clashes };
  } catch {
    return null;
  }
}

/** Photos that the server does not have yet. */
export function waiting({ work, uploads }: Stored): string[] {
  return localPhotos(work).filter((picture) => !uploads[picture]);
}

/** The server deletes photos that no saved deck uses, so those must be uploaded again. */
export function liveUploads({ uploads, base, pending }: Stored): Uploads {
  const named = [base, ...pending].flatMap((draft) => picturesOf(draft.characters, draft.wording));
  return Object.fromEntries(Object.entries(uploads).filter(([, there]) => named.includes(there)));
}

const isSame = (one: Draft, other: Draft): boolean =>
  sameDraft(one, other) && `${one.ids ?? ""}` === `${other.ids ?? ""}`;

/** An unanswered save may hold a change that has been taken back since. */
export function needsSaving({ work, uploads, base, pending }: Stored): boolean {
  return pending.length > 0 || !isSame(toDraft(work, uploads), base);
}

/** Makes the work the last of the pending saves. */
export function sending(stored: Stored, device: string): Stored {
  const { work, uploads, base, pending } = stored;
  const [draft, last] = [toDraft(work, uploads), pending.at(-1)];
  if (last && isSame(last, draft)) return stored;
  const others = base.saves?.filter((mark) => !mark.startsWith(`${device}:`)) ?? [];
  const saves = [`${device}:${newId()}`, ...others].slice(0, MOST_MARKS);
  return { ...stored, pending: [...pending, { ...draft, saves }].slice(-MOST_PENDING) };
}

/** Takes in the server's deck, and keeps what was changed here. */
export function receiving(stored: Stored, { draft, revision }: SavedDeck): Stored {
  const { uploads, pending } = stored;
  const isNews = revision !== stored.revision;
  if (!isNews && sameDraft(draft, stored.base)) return stored;
  const arrived =
    pending.find(({ saves = [] }) => draft.saves?.includes(saves[0] ?? "")) ??
    pending.find((sent) => sameDraft(sent, draft));
  const old = toWork(arrived ?? stored.base, uploads);
  const seen = identified(draft, old, uploads);
  const next = { ...stored, base: seen, revision, pending: [] };
  if (isSame(seen, arrived ?? stored.base)) return next;

  const theirs = toWork(seen, uploads);
  const ids = otherIds(old.people, theirs.people);
  const [base, ours] = [withIds(old, ids), withIds(stored.work, ids)];
  const mine = withIds(ours, addedByBoth(base, ours, theirs));
  const { work, clashes } = merge({ base, mine, theirs }, uploads);
  return { ...next, work, clashes: [...stored.clashes, ...clashes] };
}
