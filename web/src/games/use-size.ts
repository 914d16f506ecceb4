import { useCallback, useState } from "preact/hooks";

type Size = { width: number; height: number };

/** The size of the element that is given the ref. */
export function useSize(): [Size, (element: HTMLElement | null) => (() => void) | undefined] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null): (() => void) | undefined => {
    if (!element) return;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return (): void => observer.disconnect();
  }, []);
  return [size, ref];
}
