import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type {
  FearzMove,
  FearzView,
  Opened,
  WhosWhoMove,
  WhosWhoView,
} from "../../../web/src/wire/generated.ts";
import type { Launch } from "../process.ts";
import { settings } from "../settings.ts";
import type { Contender, Table } from "../table.ts";
import { Party } from "./player.ts";

export function dataFolder(): string {
  return mkdtempSync(join(settings.scratch, "data-"));
}

/** The default settings, but for the rate limits: every player has one address, and never rests. */
export function launch(port: number, store: string[] = ["--data", dataFolder()]): Launch {
  const args = ["--listen", `127.0.0.1:${port}`, "--rate-factor", "10000", ...store];
  return { program: settings.binary, args };
}

export const guesswork: Contender = {
  name: "Guesswork",
  launch,
  seat: (port: number): Promise<Table> => whosWho((): number => port),
};

/**
 * A move is one `ask`. The peers' game needs nothing else; ours also ends turns, calls and deals, as
 * the rules demand, and all of that is charged to the asks.
 */
export async function whosWho(door: () => number): Promise<Table & { opened: Opened }> {
  const party = await Party.gather<WhosWhoMove, WhosWhoView>(door, "whos-who", { target: 9 }, 2);
  const play = (move: WhosWhoMove): Promise<number> =>
    party.show(party.seat(0).view.active, (player) => player.play(move));

  async function readyToAsk(): Promise<WhosWhoMove> {
    for (;;) {
      const { view, game } = party.seat(party.seat(0).view.active);
      const { stage, round, turn } = view;
      const open = view.me?.open ?? [];
      const [face, another] = open;
      if (stage === "over") await party.show(0, (host) => host.command({ type: "start", game }));
      else if (stage === "between") await play({ type: "deal", round });
      else if (face !== undefined && another === undefined)
        await play({ type: "call", turn, face });
      else if (stage === "closing") await play({ type: "done", turn });
      else return { type: "ask", turn, question: { faces: open.filter((_, n) => n % 2 === 0) } };
    }
  }

  const move = async (): Promise<number> => play(await readyToAsk());
  return Object.assign(party, { move });
}

/** Ten players on a video call. A move is a Fear card, turned by each player in turn. */
export async function fearz(port: number): Promise<Table> {
  const door = (): number => port;
  const party = await Party.gather<FearzMove, FearzView>(door, "fearz", { mode: "video_call" }, 10);
  await Promise.all(
    party.players.map(async (player): Promise<void> => {
      await player.play({ type: "ready", round: 1 });
      await player.watch.until((): boolean => player.view?.stage === "acting");
    }),
  );
  function move(): Promise<number> {
    const { round, turned } = party.seat(0).view;
    return party.show(turned % 10, (player) => player.play({ type: "flip", round, turned }));
  }
  return Object.assign(party, { move });
}
