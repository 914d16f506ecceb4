import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wantsMotion } from "../../../ui/motion.ts";

const GLIDE = { duration: 280, easing: "ease-out" };

/** When `layout` changes, the list's figures glide to their new places, so that each can be followed. */
export function useGlide(layout: unknown): RefObject<HTMLUListElement | null> {
  const list = useRef<HTMLUListElement | null>(null);
  const figures = (): Element[] => [...(list.current?.querySelectorAll(".fearz-actor") ?? [])];
  // While this renders, the page still has the old layout.
  const last = useRef({ layout, boxes: [] as DOMRect[] });
  if (last.current.layout !== layout)
    last.current = { layout, boxes: figures().map((one) => one.getBoundingClientRect()) };

  useLayoutEffect(() => {
    if (!wantsMotion()) return;
    const now = figures().map((figure) => ({ figure, to: figure.getBoundingClientRect() }));
    for (const [at, { figure, to }] of now.entries()) {
      const from = last.current.boxes[at];
      if (!from || to.width === 0) continue;
      const away = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
      figure.animate({ transform: [away, "none"] }, GLIDE);
    }
  }, [layout]);
  return list;
}
