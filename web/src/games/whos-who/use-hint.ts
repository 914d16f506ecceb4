import type { Face, Hint, WhosWhoMe } from "../../wire/generated.ts";
import { useAdvice } from "../use-advice.ts";
import { isSpoken, type Table } from "./table.ts";

export type Coaching = Hint | "off" | "resting" | "thinking" | "lost";

export function useHint(table: Table, { seat, open }: WhosWhoMe): Coaching {
  const { view, consult } = table;
  const { turn, stage } = view;
  const on = view.players[seat]?.coach === true;
  const wanted = on && view.active === seat && stage !== "answering";
  // Where the game cannot count who is left, the coach goes by the flaps.
  const flaps = isSpoken(table) || view.players[seat]?.left === null ? open.join() : "";
  const advice = useAdvice(consult, wanted ? `${seat} ${turn} ${stage} ${flaps}` : null);
  if (!wanted) return on ? "resting" : "off";
  if (advice === undefined) return "thinking";
  return advice?.type === "hint" && advice.turn === turn ? advice.hint : "lost";
}

export function hintedFaces(hint: Coaching): Face[] {
  if (typeof hint === "string" || hint.do === "done") return [];
  return hint.do === "ask" ? hint.best.yes : [hint.face];
}
