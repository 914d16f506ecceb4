import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The room inside an element, less a pixel for rounding. */
export function useSpace(): [ref: RefObject<HTMLDivElement | null>, width: number, height: number] {
  const space = useRef<HTMLDivElement | null>(null);
  const [size, setSize] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return;
    const measure = (): void => setSize([element.clientWidth - 1, element.clientHeight - 1]);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return (): void => observer.disconnect();
  }, []);
  return [space, ...size];
}
