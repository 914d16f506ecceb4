import { useEffect, useRef } from "preact/hooks";
import type { FearzView } from "../../wire/generated.ts";

const REVEAL_MILLISECONDS = 6000;

/** Calls `onSeen` once a reveal has had its time, for a device that nobody need touch. */
export function useLinger(ended: FearzView | null, onSeen: () => void): void {
  const latest = useRef(onSeen);
  latest.current = onSeen;
  useEffect(() => {
    if (!ended) return;
    const timer = setTimeout(() => latest.current(), REVEAL_MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, [ended?.round, ended?.guessed]);
}
