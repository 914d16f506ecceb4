import { useEffect, useReducer } from "preact/hooks";

/** `failed` is true from a failed try until one succeeds. */
export type Photo = { url: string | null; failed: boolean };

type Entry = {
  photo: Photo;
  watchers: Set<() => void>;
  retry?: ReturnType<typeof setTimeout>;
  expiry?: ReturnType<typeof setTimeout>;
};

const AWAITED: Photo = { url: null, failed: false };
/** Leaves some of a browser's six connections for everything else. */
const AT_ONCE = 4;
const PATIENCE_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 20_000;
/** A photo that one screen drops is often wanted by the next. */
const LINGER_MS = 5000;

const entries = new Map<string, Entry>();
const queue: (() => Promise<void>)[] = [];
let running = 0;

function keyOf(path: string, token: string): string {
  return `${token} ${path}`;
}

function runQueue(): void {
  const job = running < AT_ONCE && queue.shift();
  if (!job) return;
  running++;
  void job().finally(() => {
    running--;
    runQueue();
  });
}

async function download(path: string, token: string): Promise<Blob | null> {
  try {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(path, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    // A proxy may answer with a page of its own while the server restarts.
    const pictured = response.ok && response.headers.get("content-type")?.startsWith("image/");
    return pictured ? await response.blob() : null;
  } catch {
    return null;
  }
}

function load(path: string, token: string, entry: Entry, wait: number): void {
  const wanted = (): boolean => entries.get(keyOf(path, token)) === entry;
  queue.push(async () => {
    const blob = wanted() ? await download(path, token) : null;
    if (!wanted()) return;
    entry.photo = { url: blob && URL.createObjectURL(blob), failed: !blob };
    if (!blob)
      entry.retry = setTimeout(load, wait, path, token, entry, Math.min(wait * 2, LAST_RETRY_MS));
    for (const watcher of entry.watchers) watcher();
  });
  runQueue();
}

/**
 * Fetches a photo, in the order of asking and until it comes, and keeps it until the returned
 * function is called. The token travels in a header, so it reaches no log and no history.
 */
export function holdPhoto(path: string, token: string, onChange?: () => void): () => void {
  const key = keyOf(path, token);
  const entry = entries.get(key) ?? { photo: AWAITED, watchers: new Set<() => void>() };
  if (!entries.has(key)) {
    entries.set(key, entry);
    load(path, token, entry, FIRST_RETRY_MS);
  }
  const watcher = (): void => onChange?.();
  entry.watchers.add(watcher);
  clearTimeout(entry.expiry);
  return (): void => {
    if (!entry.watchers.delete(watcher) || entry.watchers.size > 0) return;
    entry.expiry = setTimeout(() => {
      entries.delete(key);
      clearTimeout(entry.retry);
      if (entry.photo.url) URL.revokeObjectURL(entry.photo.url);
    }, LINGER_MS);
  };
}

/** What has come of a held photo so far. It starts no request. */
export function heldPhoto(path: string, token: string): Photo {
  return entries.get(keyOf(path, token))?.photo ?? AWAITED;
}

/** Whether a character's `picture` is an uploaded photo, and not a built-in portrait. */
export function isPhoto(picture: string | undefined): picture is `photo-${string}` {
  return picture?.startsWith("photo-") ?? false;
}

/** A blob URL for a relative path such as `api/deck/photos/photo-…`. A null fetches nothing. */
export function usePhoto(path: string | null, token: string | null): Photo {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const photo = path && token ? heldPhoto(path, token) : AWAITED;
  useEffect(() => {
    if (!path || !token) return;
    // It may have come between the drawing and now.
    if (heldPhoto(path, token) !== photo) redraw();
    return holdPhoto(path, token, redraw);
  }, [path, token]);
  return photo;
}
