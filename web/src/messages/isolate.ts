/** Wraps a user's text so that its direction cannot reorder the sentence round it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
