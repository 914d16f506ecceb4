import { findRoom } from "./api.ts";
import type { Lookup, Network, Socket, SocketEvents } from "./link.ts";

export function browserNetwork(code: string): Network {
  return {
    connect(events: SocketEvents): Socket {
      const address = new URL(`api/rooms/${code}/socket`, location.href);
      address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
      const socket = new WebSocket(address);
      socket.onopen = events.open;
      socket.onmessage = (event: MessageEvent<string>): void => events.message(event.data);
      socket.onclose = events.close;
      return socket;
    },
    lookUp: (): Promise<Lookup> => findRoom(code),
  };
}
