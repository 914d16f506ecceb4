import { backend } from "../backend/index.ts";
import { type Failure, isUnreachable, type Outcome } from "../backend/outcome.ts";
import { type ListedDeck, listedDecks, removeFromList, updateListed } from "../device/deck-list.ts";
import { forget, recall, remember } from "../device/storage.ts";
import type { SavedDeck, Trait } from "../wire/generated.ts";
import { deletePhotos, findPhoto, restorePhotos } from "./photos/photo-store.ts";
import { withField } from "./sync/fields.ts";
import type { Clash } from "./sync/merge.ts";
import {
  liveUploads,
  NOTHING_YET,
  needsSaving,
  parseStored,
  receiving,
  type Stored,
  sending,
  waiting,
} from "./sync/stored.ts";
import { type Step, undone } from "./sync/undo.ts";
import { localPhotos, type Uploads, type Work, withoutPicture } from "./work.ts";

const SAVE_DELAY_MS = 400;
const RETRY_MS = 3000;
/** A save that gets one of these is tried again. */
const TEMPORARY_REFUSALS = [
  "busy",
  "too_fast",
  "not_saved",
  "server_full",
  "upgrading",
  "deck_changed",
  // Its owner may be making space on the device.
  ...(backend.isLocal ? ["decks_full"] : []),
];

/** A deck being edited. It goes on saving after the editor has been left. */
export class OpenDeck {
  readonly id: string;
  key: string;
  playKey: string | null;
  /** Why the last attempt to save failed. */
  failure: Failure | null = null;
  /** The latest last. The user's next change without a label clears them. */
  undos: Step[] = [];
  /** Whether it has been deleted or forgotten, in this tab or another. */
  isGone = false;
  #stored = NOTHING_YET;
  /** What `#stored` was read from or written as. */
  #text: string | null = null;
  #stale = true;
  #loading = new Set<Promise<unknown>>();
  #timer?: ReturnType<typeof setTimeout>;
  #queue: Promise<unknown> = Promise.resolve();
  #watchers = new Set<() => void>();

  constructor({ id, key, playKey }: ListedDeck) {
    this.id = id;
    this.key = key;
    this.playKey = playKey ?? null;
    this.#catchUp();
    this.#stored = { ...this.#stored, uploads: liveUploads(this.#stored) };
  }

  get loaded(): boolean {
    return this.#text !== null;
  }

  get work(): Work {
    return this.#stored.work;
  }

  get uploads(): Uploads {
    return this.#stored.uploads;
  }

  get revision(): number {
    return this.#stored.revision;
  }

  get clashes(): Clash[] {
    return this.#stored.clashes;
  }

  get waiting(): string[] {
    return waiting(this.#stored);
  }

  get saved(): boolean {
    return this.#loading.size === 0 && this.waiting.length === 0 && !needsSaving(this.#stored);
  }

  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return (): void => void this.#watchers.delete(watcher);
  }

  /** With a `label`, the change can be undone. */
  change(edit: (work: Work) => Work, label?: string): void {
    if (!label) this.undos = [];
    this.amend(edit, label ? { label, edits: [] } : undefined);
  }

  /** A change that leaves earlier ones to be undone. It is undone as part of `step`. */
  amend(edit: (work: Work) => Work, step?: Step): void {
    this.#update((stored) => {
      const [before, after] = [stored.work, edit(stored.work)];
      if (!step) return { work: after };
      step.edits.push({ before, after });
      if (step.label && !this.undos.includes(step)) this.undos.push(step);
      // Reading a photo keeps it for this tab, whatever another erases.
      for (const name of localPhotos(before)) void findPhoto(name);
      return { work: after };
    });
    this.#syncIn(SAVE_DELAY_MS);
  }

  undo(step = this.undos.at(-1)): void {
    if (!step || !this.undos.includes(step)) return;
    this.undos = this.undos.filter((other) => other !== step);
    this.#update((stored) => ({
      work: undone(stored.work, step, stored.uploads),
      uploads: liveUploads(stored),
      clashes: step.clash ? [step.clash, ...stored.clashes] : stored.clashes,
    }));
    step.edits = [];
    void restorePhotos(localPhotos(this.work));
    this.#syncIn(SAVE_DELAY_MS);
  }

  settle(clash: Clash, value: Trait | undefined, label: string): void {
    this.amend((work) => withField(work, clash.key, value), { label, edits: [], clash });
    this.#update((stored) => ({
      clashes: stored.clashes.filter((other) => JSON.stringify(other) !== JSON.stringify(clash)),
      uploads: liveUploads(stored),
    }));
  }

  /** The deck does not count as saved until a photo that is being prepared has been added. */
  waitFor(loading: Promise<unknown>): void {
    const done = loading.finally(() => {
      this.#loading.delete(done);
      this.#update(() => ({}));
    });
    this.#loading.add(done);
    this.#notify();
  }

  async finishLoading(): Promise<void> {
    while (this.#loading.size > 0) await Promise.allSettled(this.#loading);
  }

  /** Gives whether the server now has everything. With `refresh`, asks it for others' changes first. */
  sync(refresh = false): Promise<boolean> {
    this.#stale ||= refresh;
    const done = this.#queue.then(async () => {
      clearTimeout(this.#timer);
      this.failure = await this.#saveAll();
      if (this.failure?.refusal?.code === "no_such_deck" && this.#hasExpired())
        this.failure = (await this.#makeAgain()) ?? (await this.#saveAll());
      const refusal = this.failure?.refusal;
      if (
        refusal
          ? TEMPORARY_REFUSALS.includes(refusal.code)
          : this.failure && isUnreachable(this.failure)
      )
        this.#syncIn(RETRY_MS);
      this.#notify();
      return this.saved;
    });
    this.#queue = done;
    return done;
  }

  /** Shows what another tab of this browser has just kept. */
  reloadStored(): void {
    this.#catchUp();
    this.#notify();
    // That tab will save it, unless it is closed first.
    if (!this.saved) this.#syncIn(RETRY_MS);
  }

  async share(on: boolean): Promise<Failure | undefined> {
    const { value, failure } = await backend.decks.share(this.key, on);
    if (value) this.#notePlayKey(value);
    this.#notify();
    return failure;
  }

  /** Erases the deck on the server and on this device. */
  async delete(): Promise<Failure | undefined> {
    const { failure } = await backend.decks.delete(this.key);
    if (failure && failure.refusal?.code !== "no_such_deck") return failure;
    await this.forget();
    return undefined;
  }

  /** Erases its key, work and photos from this device. */
  async forget(): Promise<void> {
    this.isGone = true;
    for (const { id } of listedDecks().filter(({ key }) => key === this.key)) removeFromList(id);
    forget(`deck:${this.id}`);
    await deletePhotos(this.id, () => false);
  }

  #listed(): ListedDeck | undefined {
    return listedDecks().find(({ id }) => id === this.id);
  }

  /** A server deletes a deck that was never saved, while its work may still be waiting here. */
  #hasExpired(): boolean {
    return this.revision === 0 && this.#listed() !== undefined;
  }

  async #makeAgain(): Promise<Failure | null> {
    const { value, failure } = await backend.decks.create();
    if (failure) return failure;
    this.key = value.key;
    this.#stale = true;
    updateListed(this.id, { key: value.key });
    this.#update(() => ({ uploads: {}, pending: [] }));
    return null;
  }

  async #saveAll(): Promise<Failure | null> {
    let refused: Failure | null = null;
    for (this.#catchUp(); !this.isGone; this.#catchUp()) {
      const failed = this.#stale ? await this.#receive(backend.decks.get(this.key)) : null;
      if (failed) return failed;
      this.#stale = false;
      if (this.waiting.length > 0) refused ??= await this.#upload();
      // Names and traits are worth saving even when there is no space for photos.
      if (refused && isUnreachable(refused)) return refused;
      if (!needsSaving(this.#stored)) return refused;
      const failure = await this.#send();
      this.#stale ||= failure !== null;
      if (failure && failure.refusal?.code !== "deck_changed") return failure;
    }
    return null;
  }

  async #send(): Promise<Failure | null> {
    this.#update((stored) => sending(stored, this.id));
    const [draft, revision] = [this.#stored.pending.at(-1), this.revision];
    if (!draft || this.isGone) return null;
    const failure = await this.#receive(backend.decks.save(this.key, { revision, draft }));
    // A server that had this draft already keeps its revision.
    if (!failure && this.revision === revision) this.#update(() => ({ base: draft, pending: [] }));
    return failure;
  }

  async #receive(reply: Promise<Outcome<SavedDeck>>): Promise<Failure | null> {
    const asked = this.revision;
    const { value, failure } = await reply;
    if (failure) return failure;
    this.#update((stored) => {
      const isOvertaken = stored.revision !== asked && value.revision <= stored.revision;
      return isOvertaken ? {} : receiving(stored, value);
    });
    this.#notePlayKey(value);
    return null;
  }

  async #upload(): Promise<Failure | null> {
    for (let [name] = this.waiting; name && !this.isGone; [name] = this.waiting) {
      const local = name;
      const photo = await findPhoto(local);
      if (!photo) {
        // The browser has erased the photo, so its card is left with only its words.
        this.amend((work) => withoutPicture(work, local));
        continue;
      }
      const { value, failure } = await backend.decks.addPhoto(this.key, photo.cut);
      if (failure) return failure;
      this.#update(({ uploads }) => ({ uploads: { ...uploads, [local]: value.picture } }));
    }
    return null;
  }

  #notePlayKey({ play_key }: SavedDeck): void {
    if (play_key !== this.#listed()?.playKey) updateListed(this.id, { playKey: play_key });
    this.playKey = play_key;
  }

  /** Another tab may have written since, and its event may not have come yet. */
  #catchUp(): void {
    const text = recall(`deck:${this.id}`);
    if (text === this.#text) return;
    const listed = this.#listed();
    this.isGone ||= !listed;
    this.key = listed?.key ?? this.key;
    const stored = text === null ? null : parseStored(text);
    if (stored) [this.#stored, this.#text] = [stored, text];
  }

  #update(changes: (stored: Stored) => Partial<Stored>): void {
    this.#catchUp();
    if (this.isGone) return;
    this.#stored = { ...this.#stored, ...changes(this.#stored) };
    const text = JSON.stringify(this.#stored);
    if (text !== this.#text) remember(`deck:${this.id}`, text);
    this.#text = text;
    const { title, people } = this.work;
    updateListed(this.id, { title, count: people.length, unsaved: !this.saved });
    this.#notify();
  }

  #syncIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), milliseconds);
  }

  #notify(): void {
    for (const watcher of this.#watchers) watcher();
  }
}

const open = new Map<string, OpenDeck>();

/** One for each deck, for as long as the page lives. */
export function openDeck(listed: ListedDeck): OpenDeck {
  const known = open.get(listed.id);
  if (known) return known;
  const deck = new OpenDeck(listed);
  open.set(listed.id, deck);
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(`deck:${listed.id}`) && deck.reloadStored(),
  );
  addEventListener("pagehide", () => deck.saved || deck.sync());
  deletePhotos(
    listed.id,
    (name) =>
      localPhotos(deck.work).includes(name) || deck.clashes.some(({ mine }) => mine === name),
  );
  return deck;
}
