import { useEffect, useMemo, useState } from "preact/hooks";
import { backend } from "../backend/index.ts";
import { newToken, recallToken, rememberToken } from "../device/tokens.ts";
import type { Watching } from "../wire/connection.ts";
import { Connection, type ConnectionState } from "../wire/connection.ts";
import { NOT_CONNECTED, type Tokens } from "../wire/conversation.ts";
import { setPlayingHere } from "./tab/use-playing-here.ts";

type Kept = { wake: () => void; close: () => void };

/** This device's token for a code. `hostKey` is from the link by which it came. */
export function tokensFor(code: string, hostKey?: string): Tokens {
  // The key works once, so a lost welcome must not lose the token that it made the host.
  if (hostKey && !recallToken(code)) rememberToken(code, newToken());
  return {
    hostKey: (): string | null => hostKey ?? null,
    get: (): string | null => recallToken(code),
    set: (token: string): void => rememberToken(code, token),
  };
}

/** Keeps a connection awake for as long as its page is there. */
export function useAwake(connection: Kept): void {
  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    // A phone's sockets can die in the background with no close event.
    const wake = (): void => {
      if (!document.hidden) connection.wake();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("online", wake, { signal });
    connection.wake();
    return (): void => {
      listeners.abort();
      connection.close();
    };
  }, [connection]);
}

export function useConnection(
  code: string,
  watching?: Watching,
  hostKey?: string,
): [ConnectionState, Connection] {
  const [state, setState] = useState<ConnectionState>(NOT_CONNECTED);
  const connection = useMemo(() => {
    if (hostKey) setPlayingHere(code, true);
    const tokens = tokensFor(code, hostKey);
    return new Connection(backend.play.network(code, tokens.get), tokens, setState, watching);
  }, [code, watching]);
  useAwake(connection);
  return [state, connection];
}
