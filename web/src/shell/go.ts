export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Leaves no trace of the present address in the history. */
export function goInstead(path: string): void {
  location.replace(`#/${path}`);
}
