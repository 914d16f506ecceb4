import { useRef, useState } from "preact/hooks";
import type { FearzView } from "../../wire/generated.ts";

/**
 * The view in which the last round ended, for as long as this device should show it, and the way to
 * dismiss it. Anyone's tap deals, so it outlasts the deal: until this player has moved on.
 */
export function useReveal(view: FearzView): [FearzView | null, () => void] {
  const ended = useRef<FearzView | null>(null);
  const [dismissed, setDismissed] = useState<number | null>(null);
  const over = view.stage === "between" || view.stage === "over";
  const putDown = view.me !== null && view.players[view.me.seat]?.ready;

  if (over) ended.current = view;
  else if (view.stage !== "looking" || putDown || ended.current?.round === dismissed)
    ended.current = null;

  const round = ended.current?.round ?? null;
  return [ended.current, (): void => setDismissed(round)];
}
