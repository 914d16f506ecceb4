import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { wordRefusal } from "../messages/refusal.ts";
import { toast } from "../ui/toast.tsx";
import { createRoom } from "../wire/api.ts";
import type { Kind } from "../wire/generated.ts";
import type { Mode } from "./modes.ts";
import { go } from "./route.ts";
import { type Plan, rememberPlan, rememberToken } from "./tickets.ts";

/** Whether a room is being opened, and the way to open one and go there. */
export function useOpenRoom(kind: Kind): [boolean, (mode: Mode, plan: Plan) => Promise<void>] {
  const { app, refusals } = useMessages();
  const [busy, setBusy] = useState(false);

  async function open(mode: Mode, plan: Plan): Promise<void> {
    if (busy) return;
    setBusy(true);
    const room = await createRoom(kind, mode);
    if (!room || "refusal" in room) {
      setBusy(false);
      return toast(room ? wordRefusal(refusals, room.refusal) : app.trouble.notCreated);
    }
    rememberToken(room.code, room.token);
    rememberPlan(room.code, plan);
    go(plan === "screen" ? `${room.code}/screen` : room.code);
  }
  return [busy, open];
}
