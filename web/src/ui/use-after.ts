import { useEffect, useRef } from "preact/hooks";

/** Calls `run` once `when` has held for so long. A new value starts the wait again. */
export function useAfter(
  milliseconds: number,
  when: string | boolean | null,
  run: () => void,
): void {
  const latest = useRef(run);
  latest.current = run;
  useEffect(() => {
    if (!when) return;
    const timer = setTimeout(() => latest.current(), milliseconds);
    return (): void => clearTimeout(timer);
  }, [when]);
}
