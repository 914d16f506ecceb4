import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hand, Seat } from "../../../wire/generated.ts";
import type { FearzProps } from "../props.ts";

type Look = { hand: Hand | null; press: () => void; release: () => void };

/** Asks for a seat's secrets from a press until its release, or until the page loses the focus. */
export function useLook(seat: Seat, { view, look }: Pick<FearzProps, "view" | "look">): Look {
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

  const hand = held && view.me?.seat === seat ? view.me.hand : null;
  return { hand, press: (): void => set(true), release };
}
