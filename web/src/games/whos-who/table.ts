import type { Messages } from "../../messages/index.ts";
import { playerName } from "../../ui/player.ts";
import type { Deck, Seat, WhosWhoMove, WhosWhoOptions, WhosWhoView } from "../../wire/generated.ts";
import type { ScreenProps } from "../game.ts";

export type Table = ScreenProps<WhosWhoView, WhosWhoOptions, WhosWhoMove, Deck>;

export function opponent(seat: Seat): Seat {
  return 1 - seat;
}

/** Both seats, the viewer's first. */
export function seatsFrom({ seat }: Table): Seat[] {
  return [seat ?? 0, opponent(seat ?? 0)];
}

export function seatName(messages: Messages, { players }: Table, seat: Seat): string {
  const player = players[seat];
  return player ? playerName(messages, player) : messages.app.someone;
}

/** For a button that may appear under the second half of a double tap. */
export function singleTap(action: () => unknown): (event: MouseEvent) => void {
  return (event: MouseEvent): void => {
    if (event.detail < 2) action();
  };
}
