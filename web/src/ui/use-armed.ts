import { useEffect, useState } from "preact/hooks";

const STRAY_TAP_MILLISECONDS = 700;

/** False for a moment, so that a tap meant for the last screen cannot dismiss this one. */
export function useArmed(): boolean {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), STRAY_TAP_MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, []);
  return armed;
}
