import { useState } from "preact/hooks";
import { wordFailure } from "../decks/failure.ts";
import { noteGone } from "../decks/shelf.ts";
import type { Mode } from "../games/box.ts";
import { BOXES } from "../games/boxes.ts";
import { useMessages } from "../messages/index.ts";
import { toast } from "../ui/toast.tsx";
import { createRoom } from "../wire/api.ts";
import type { Kind } from "../wire/generated.ts";
import { go } from "./go.ts";
import { type Plan, rememberPlan } from "./plans.ts";
import { rememberToken } from "./tokens.ts";

/** Whether a room is being opened, and the way to open one and go there. */
export function useOpenRoom(kind: Kind): [boolean, (mode: Mode, plan: Plan) => Promise<void>] {
  const messages = useMessages();
  const [busy, setBusy] = useState(false);

  async function open(mode: Mode, plan: Plan): Promise<void> {
    if (busy) return;
    setBusy(true);
    const deck = BOXES[kind].deck?.();
    const { value: room, failure } = await createRoom(kind, mode, deck?.key);
    if (failure) {
      if (deck && failure.refusal?.code === "no_such_deck") noteGone(deck);
      setBusy(false);
      return toast(wordFailure(messages, failure, messages.app.trouble.notCreated));
    }
    rememberToken(room.code, room.token);
    rememberPlan(room.code, plan);
    go(plan === "screen" ? `${room.code}/screen` : room.code);
  }
  return [busy, open];
}
