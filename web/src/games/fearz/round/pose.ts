import type { PoseName } from "../../../art/animals/poses.ts";
import type { Player } from "../../../ui/players/player.ts";
import type { FearzView, Seat } from "../../../wire/generated.ts";

/** What a player's animal is doing. Everyone sees it, so it is given no secret. */
export function poseOf(
  view: Omit<FearzView, "me">,
  seat: Seat,
  { away, removed, computer }: Player,
): PoseName {
  const choice = view.stage === "showing" && view.fear?.choices?.[seat];
  if (choice) return choice;
  if ((away || removed) && !computer) return "sleep";
  if (view.stage === "starting") return "worry";
  if (!view.awaited.includes(seat)) return "idle";
  return view.stage === "looking" ? "look" : "think";
}
