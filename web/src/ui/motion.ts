import { useEffect, useState } from "preact/hooks";

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** How long a guess or a call is held before it is answered. Its sound lasts as long. */
const SUSPENSE_MS = 1040;

/** A guess as it plays out. With reduced motion it is told at once. */
export type Moment = "pointing" | "breath" | "told";

export function useSuspense(): Moment {
  const [moment, setMoment] = useState<Moment>(wantsMotion() ? "pointing" : "told");
  useEffect(() => {
    if (moment === "told") return;
    const timers = [
      setTimeout(setMoment, SUSPENSE_MS / 2, "breath"),
      setTimeout(setMoment, SUSPENSE_MS, "told"),
    ];
    return (): void => timers.forEach(clearTimeout);
  }, []);
  return moment;
}
