import { useAfter } from "../../../ui/use-after.ts";
import { useTabState } from "../../../ui/use-tab-state.ts";
import type { FearzView } from "../../../wire/generated.ts";

const REVEAL_MS = 7500;

/** Calls `onSeen` after a reveal has been shown for a while, on a device without a player. */
export function useAutoDismiss(ended: FearzView | null, onSeen: () => void): void {
  useAfter(REVEAL_MS, ended && `${ended.round} ${ended.guessed}`, onSeen);
}

type Ending = { view: FearzView; dismissed: boolean };

export function nextEnding(kept: Ending | null, view: FearzView): Ending | null {
  if (view.stage === "between" || view.stage === "over") {
    if (kept?.view === view) return kept;
    return { view, dismissed: kept?.view.round === view.round && kept.dismissed };
  }
  const own = view.me && view.players[view.me.seat];
  const cardsUp = own?.unseen || (view.stage === "looking" && !own?.ready);
  return cardsUp && !kept?.dismissed ? kept : null;
}

/**
 * The view in which the last round ended, for as long as this device should show it, and the way to
 * dismiss it. Anyone's tap deals, so it outlasts the deal and a reload: until this player has moved
 * on, or the round has begun and the new cards are face down.
 */
export function useReveal(view: FearzView): [FearzView | null, () => void] {
  const [kept, keep] = useTabState<Ending>("ending");
  const ending = nextEnding(kept, view);
  if (ending !== kept) keep(ending);
  return [ending?.view ?? null, (): void => keep((last) => last && { ...last, dismissed: true })];
}
