import { useState } from "preact/hooks";

/** Shows one's own change at once, so that a quick second change builds on it and loses nothing. */
export function useEager<T>(
  saved: T,
  save: (value: T) => Promise<unknown>,
): [T, (value: T) => void] {
  const [sent, setSent] = useState<{ value: T } | null>(null);
  async function change(value: T): Promise<void> {
    const mine = { value };
    setSent(mine);
    await save(value);
    setSent((latest) => (latest === mine ? null : latest));
  }
  return [sent ? sent.value : saved, change];
}
