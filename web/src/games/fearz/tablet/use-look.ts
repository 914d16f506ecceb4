import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../wire/generated.ts";
import type { FearzProps } from "../props.ts";

type Look = { held: boolean; press: () => void; release: () => void };

/** Asks for a seat's secrets from a press until its release, or until the page loses the focus. */
export function useLook(seat: Seat, look: FearzProps["look"]): Look {
  const [held, setHeld] = useState(false);
  const asked = useRef(false);

  function set(now: boolean): void {
    if (asked.current === now) return;
    asked.current = now;
    setHeld(now);
    look(now ? seat : null);
  }
  const release = (): void => set(false);
  const latest = useRef(release);
  latest.current = release;

  useLayoutEffect(() => {
    const leave = (): void => latest.current();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("blur", leave, { signal });
    addEventListener("pagehide", leave, { signal });
    document.addEventListener("visibilitychange", leave, { signal });
    return (): void => {
      listening.abort();
      leave();
    };
  }, []);

  return { held, press: (): void => set(true), release };
}
