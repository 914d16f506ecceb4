import { useLayoutEffect, useRef } from "preact/hooks";
import type { FearzProps } from "../props.ts";

/**
 * Holds the card still while `busy`, and lets it go afterwards unless the players had paused it.
 * Gives their own way to pause and resume.
 */
export function usePause({ view, play }: FearzProps, busy: boolean): (paused: boolean) => void {
  // The view cannot say who paused, and lags behind a resume that is on its way.
  const byPlayers = useRef(view.paused);
  const holding = useRef(false);

  function send(paused: boolean): void {
    play({ type: "pause", round: view.round, paused }, ["stale", "no_round", "game_over"]);
  }

  useLayoutEffect(() => {
    if (!view.paused) byPlayers.current = false;
  }, [view.paused]);

  useLayoutEffect(() => {
    if (busy === holding.current) return;
    holding.current = busy;
    if (busy || !byPlayers.current) send(busy);
  }, [busy]);

  return (paused: boolean): void => {
    byPlayers.current = paused;
    send(paused);
  };
}
