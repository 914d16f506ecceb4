import bulb from "emoji:light-bulb";
import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { seatName } from "../../ui/player.ts";
import type { Seat } from "../../wire/generated.ts";
import type { Table } from "./table.ts";
import "./coach.css";

/** Tells everyone that a player may be getting hints. It sits on the corner of their score. */
export function CoachBadge({ table, seat }: { table: Table; seat: Seat }): JSX.Element | null {
  const messages = useMessages();
  if (!table.view.players[seat]?.coach) return null;
  const label = messages.coach.badge(seatName(messages, table, seat));
  return <img class="who-coach-badge" src={bulb} alt={label} title={label} />;
}
