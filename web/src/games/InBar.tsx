import { type ComponentChildren, createContext, createPortal, type JSX } from "preact";
import { useContext } from "preact/hooks";

export const BarSlot = createContext<HTMLElement | null>(null);

/** Draws its children in the top bar: a flex row 44 px high, and at least 300 px wide on a phone. */
export function InBar({ children }: { children: ComponentChildren }): JSX.Element | null {
  const slot = useContext(BarSlot);
  return slot && createPortal(children, slot);
}
