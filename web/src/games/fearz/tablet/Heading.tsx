import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Takes the focus as it appears, since whatever had it has left with the last step. */
export function Heading({ children }: { children: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h2 ref={heading} class="tablet-heading" tabIndex={-1}>
      {children}
    </h2>
  );
}
