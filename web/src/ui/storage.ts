/** What storage would not take: it can be full or switched off, and play goes on without it. */
const unsaved = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`guesswork:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`guesswork:${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`guesswork:${key}`);
  } catch {
    // Storage that is switched off holds nothing.
  }
}

/** Null if there is nothing, or it is not JSON. */
export function recallJson<T>(key: string): T | null {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}
