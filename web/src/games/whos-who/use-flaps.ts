import { useState } from "preact/hooks";
import type { Face, Faces } from "../../wire/generated.ts";
import { soundFlap } from "./cues.ts";
import type { Table } from "./table.ts";

type Tap = { face: Face; open: boolean };

/** The open flaps, with taps that the room has yet to confirm laid over them. */
export function useFlaps(table: Table, confirmed: Faces): [Set<Face>, (face: Face) => void] {
  const { view, play } = table;
  const [taps, setTaps] = useState<Tap[]>([]);
  const open = new Set(confirmed);
  for (const tap of taps) {
    if (tap.open) open.add(tap.face);
    else open.delete(tap.face);
  }

  async function flip(face: Face): Promise<void> {
    const tap = { face, open: !open.has(face) };
    setTaps((taps) => [...taps, tap]);
    soundFlap(table);
    const type = tap.open ? "open" : "close";
    await play({ type, round: view.round, faces: [face] }, ["stale", "no_round", "game_over"]);
    setTaps((taps) => taps.filter((other) => other !== tap));
  }

  return [open, flip];
}
