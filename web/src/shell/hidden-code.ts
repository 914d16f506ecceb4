/** What stands for the code in the address of a room that hides it. */
export const HIDDEN = "room";

const KEY = "guesswork:room";

/** For when storage is switched off. */
let unsaved: string | null = null;

/** Kept for this tab alone, since another may be in another room. */
export function keepHiddenCode(code: string): void {
  try {
    sessionStorage.setItem(KEY, code);
  } catch {
    unsaved = code;
  }
}

export function hiddenCode(): string | null {
  try {
    return unsaved ?? sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}
