import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recall } from "../device/storage.ts";
import { GuideSheet } from "../games/GuideSheet.tsx";
import type { AnyGame } from "../games/load.ts";
import { useLesson } from "../ui/Pointer.tsx";
import type { Session } from "./session.ts";

/** By game, what a device has learnt once it has played a round of it. */
const PLAYED: Record<string, string[]> = {
  fearz: ["fearz-look", "fearz-table-guess"],
  "whos-who": ["who-card"],
};

/** A newcomer's guided round, offered only while it keeps nobody waiting. */
export function FirstTime({
  session,
  game,
}: {
  session: Session;
  game: AnyGame;
}): JSX.Element | null {
  const { kind, role, match, players, me } = session;
  const [due, learn] = useLesson(`guide-${kind}`);
  const [isNew] = useState(() => PLAYED[kind]?.every((name) => !recall(`learnt:${name}`)));
  const plays = role === "player" || role === "table";
  const alone = role === "player" && players.every((one) => one === me || one.computer);
  if (!game.GuidedRound || !due || !isNew || !plays || (match && !alone)) return null;
  return <GuideSheet Round={game.GuidedRound} onClose={learn} />;
}
