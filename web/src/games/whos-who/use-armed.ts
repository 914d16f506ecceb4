import { useEffect, useState } from "preact/hooks";

const MILLISECONDS = 700;

/** False for a moment after mounting, so that a tap meant for what was there before does nothing. */
export function useArmed(): boolean {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, []);
  return armed;
}
