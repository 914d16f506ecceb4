import { useState } from "preact/hooks";
import { backend } from "../backend/index.ts";
import type { Outcome } from "../backend/outcome.ts";
import { sendUnsaved } from "../decks/choice/send-unsaved.ts";
import { chosenDeck, chosenReadyKey, markDeckGone } from "../device/deck-list.ts";
import { rememberToken } from "../device/tokens.ts";
import type { Mode } from "../games/box.ts";
import { BOXES } from "../games/boxes.ts";
import { useMessages } from "../messages/index.ts";
import { wordFailure } from "../shell/failure.ts";
import { type Plan, rememberPlan } from "../shell/plans.ts";
import { go } from "../shell/route.ts";
import { optionsForSet } from "../shell/small-set.ts";
import { toast } from "../ui/notices/toast.tsx";
import type { Kind, Opened } from "../wire/generated.ts";

type Create = (deck: string | undefined) => Promise<Outcome<Opened>>;

/** Whether something is being opened, and the way to open it, with the chosen faces or else monsters. */
export function useOpening(
  takesDeck: boolean,
): [boolean, (create: Create) => Promise<Opened | null>] {
  const messages = useMessages();
  const [busy, setBusy] = useState(false);

  async function open(create: Create): Promise<Opened | null> {
    if (busy) return null;
    setBusy(true);
    const use = takesDeck ? "deck" : "monsters";
    const deck = chosenDeck(use);
    const key = deck?.key ?? chosenReadyKey(use);
    const fault = deck?.unsaved ? await sendUnsaved(deck) : undefined;
    const opened: Outcome<Opened> = fault ? { failure: { fault } } : await create(key);
    const { value, failure } = opened;
    if (failure) {
      if (deck && failure.refusal?.code === "no_such_deck") markDeckGone(deck);
      setBusy(false);
      toast(wordFailure(messages, failure, messages.app.trouble.notCreated));
      return null;
    }
    rememberToken(value.code, value.token);
    return value;
  }
  return [busy, open];
}

/** The same for a room, to which the page then goes. */
export function useOpenRoom(kind: Kind): [boolean, (mode: Mode, plan: Plan) => Promise<void>] {
  const { takesDeck = false } = BOXES[kind];
  const [busy, openWith] = useOpening(takesDeck);

  async function open(mode: Mode, plan: Plan): Promise<void> {
    const room = await openWith(async (deck) =>
      backend.rooms.create(kind, { mode, ...(!takesDeck && (await optionsForSet(deck))) }, deck),
    );
    if (!room) return;
    rememberPlan(room.code, plan);
    go(plan === "screen" ? `${room.code}/screen` : room.code);
  }
  return [busy, open];
}
