import type { PoseName } from "../../../art/animals/poses.ts";
import type { Seat, WhosWhoView } from "../../../wire/generated.ts";
import { opponent } from "../match.ts";

/** With so few faces left, a player may call next turn. */
const CLOSE = 3;

/** How a computer player looks. It is given only the counts that an onlooker has. */
export function moodOf(
  { players, awaited }: Pick<WhosWhoView, "players" | "awaited">,
  seat: Seat,
): PoseName {
  const left = (of: Seat): number => players[of]?.left ?? Number.POSITIVE_INFINITY;
  const [own, other] = [left(seat), left(opponent(seat))];
  if (other <= CLOSE && other <= own) return "worry";
  if (own <= CLOSE) return "cheer";
  return awaited.includes(seat) ? "think" : "idle";
}
