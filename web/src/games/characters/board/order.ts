import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Character, Deck, Face } from "../../../wire/generated.ts";

/** The faces as this device's board lays them out. Empty for the deck's own order. */
export const BoardOrder = createContext<readonly Face[]>([]);

export function useBoardOrder({ characters }: Deck): [Face, Character][] {
  const order = useContext(BoardOrder);
  const place = (face: Face): number => order.indexOf(face);
  return [...characters.entries()].sort(([a], [b]) => place(a) - place(b));
}
