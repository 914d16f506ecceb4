import { useEffect, useRef } from "preact/hooks";
import { forget, recall, remember } from "../../device/storage.ts";
import { newToken } from "../../device/tokens.ts";
import { toast } from "../../ui/notices/toast.tsx";
import type { ConversationState } from "../../wire/conversation.ts";
import type { Send } from "../use-actions.ts";

/** A room or a class, for its host. */
export type Hosting = {
  code: string;
  host_link: boolean;
  send: Send<{ type: "set_host_key"; key: string }>;
};

/** The room keeps only the key's hash, so this device keeps the key to show it again. */
export function hostKey({ code, host_link }: Hosting): string | null {
  return host_link ? recall(`host-key:${code}`) : null;
}

/** Gives the new key, or null if the room has not taken it. Any earlier one stops working. */
export async function renewHostKey({ code, send }: Hosting): Promise<string | null> {
  const [key, name] = [newToken(), `host-key:${code}`];
  // If the reply never comes, neither key can be trusted.
  forget(name);
  if (await send({ type: "set_host_key", key })) return null;
  remember(name, key);
  return key;
}

/** Says whether the link by which this device came has made it the host. */
export function useHostLink(
  key: string | undefined,
  { snapshot, waiting, error }: ConversationState<unknown>,
  news: string,
): void {
  const told = useRef(false);
  const answered = snapshot !== null || waiting !== null || error === "room_locked";
  useEffect(() => {
    if (!key || !answered || told.current) return;
    told.current = true;
    toast(news);
  }, [answered]);
}
