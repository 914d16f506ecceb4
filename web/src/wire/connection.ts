import type { ClientMessage, Command, Refusal, RoomView, ServerMessage } from "./generated.ts";
import { Link, type Network } from "./link.ts";

export type Trouble = "unknown" | "damaged" | "blocked" | "unreachable";

export type ConnectionState = {
  /** The last view, which stays while the socket is being replaced. */
  room: RoomView | null;
  online: boolean;
  trouble: Trouble | null;
};

export const NOT_CONNECTED: ConnectionState = { room: null, online: false, trouble: null };

export type Tokens = { get: () => string | null; set: (token: string) => void };

type Pending = { command: Command; resolve: (refusal: Refusal | null) => void };

/** Random, because two tabs of one player share a seat. `randomUUID` needs a secure context. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");
}

/** One device's conversation with one room, across any number of sockets. */
export class Connection {
  readonly #link: Link;
  readonly #tokens: Tokens;
  readonly #onChange: (state: ConnectionState) => void;
  readonly #pending = new Map<string, Pending>();
  #state = NOT_CONNECTED;

  constructor(network: Network, tokens: Tokens, onChange: (state: ConnectionState) => void) {
    this.#tokens = tokens;
    this.#onChange = onChange;
    this.#link = new Link(network, {
      open: (): void => this.#greet(),
      message: (text: string): void => this.#receive(JSON.parse(text)),
      quiet: (): void => this.#write({ type: "ping" }),
      lost: (): void => this.#update({ online: false }),
      trouble: (trouble: Trouble): void => this.#troubled(trouble),
    });
  }

  /** Connects, or checks at once that the socket is still alive. */
  wake(): void {
    this.#link.wake();
  }

  close(): void {
    this.#link.close();
  }

  /** Sends the command, under one id on every new socket, until the room has replied. */
  send(command: Command): Promise<Refusal | null> {
    const id = newId();
    return new Promise((resolve) => {
      this.#pending.set(id, { command, resolve });
      this.#write({ type: "command", id, command });
    });
  }

  #greet(): void {
    this.#write({ type: "hello", token: this.#tokens.get() });
    for (const [id, { command }] of this.#pending) this.#write({ type: "command", id, command });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.#tokens.set(message.token);
        break;
      case "room":
        this.#update({ room: message.room, online: true, trouble: null });
        break;
      case "reply":
        this.#pending.get(message.id)?.resolve(message.refusal);
        this.#pending.delete(message.id);
        break;
    }
  }

  #troubled(trouble: Trouble): void {
    if (trouble === "unknown" || trouble === "damaged") this.close();
    this.#update({ trouble });
  }

  #write(message: ClientMessage): void {
    this.#link.send(JSON.stringify(message));
  }

  #update(change: Partial<ConnectionState>): void {
    this.#state = { ...this.#state, ...change };
    this.#onChange(this.#state);
  }
}
