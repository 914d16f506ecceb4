import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS = ["", "small", "question", "pictures", "cut"];

/** Adds steps to a bubble's `data-squeeze` until its text fits. The style sheet gives them effect. */
export function useSqueeze(text: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => {
    const bubble = ref.current;
    const paragraph = bubble?.querySelector("p");
    if (!bubble || !paragraph) return;
    const observer = new ResizeObserver((): void => {
      for (let count = 1; count <= STEPS.length; count++) {
        bubble.dataset.squeeze = STEPS.slice(0, count).join(" ");
        if (paragraph.offsetHeight <= bubble.clientHeight) break;
      }
    });
    observer.observe(bubble);
    return (): void => observer.disconnect();
  }, [text]);
  return ref;
}
