import { useEffect, useState } from "preact/hooks";
import { recallBoardSize } from "../shell/board-size.ts";
import { recallEasy, recallLevel } from "../shell/level.ts";
import { type Plan, takePlan } from "../shell/plans.ts";
import { recallProfile } from "../shell/profile.ts";
import type { FearzOptions, Kind, WhosWhoOptions } from "../wire/generated.ts";
import { addComputer, type Session, setOptions, sit, start } from "./session.ts";

const COMPUTERS: Record<Kind, number> = { fearz: 2, "whos-who": 1 };

async function carryOut(plan: Plan, session: Session): Promise<void> {
  if (session.kind === "fearz" && recallEasy())
    await setOptions(session, { ...(session.options as FearzOptions), easy: true });
  if (plan === "screen" || session.role === "table") return;
  if (!(await sit(session, recallProfile())) || plan === "friends") return;
  for (let count = 0; count < COMPUTERS[session.kind]; count++)
    await addComputer(session, recallLevel());
  const faces = session.kind === "whos-who" ? recallBoardSize() : null;
  if (faces) await setOptions(session, { ...(session.options as WhosWhoOptions), faces });
  await start(session);
}

/** Does what the person who opened the room asked for. Gives whether that is still going on. */
export function usePlan(session: Session): boolean {
  const [plan, setPlan] = useState(() => takePlan(session.code));
  useEffect(() => {
    if (plan) carryOut(plan, session).then(() => setPlan(null));
  }, [plan]);
  return plan !== null;
}
