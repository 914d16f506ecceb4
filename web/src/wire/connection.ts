import { Conversation, type ConversationState, type Tokens } from "./conversation.ts";
import type { Command, Kind, PlayerId, RoomMessage, RoomView, Seat } from "./generated.ts";
import type { Network } from "./socket-keeper.ts";

/** The connection only carries a game's options, pack, views and moves, and never looks inside. */
export type AnyCommand = Command<unknown, unknown>;
type News = Extract<RoomMessage<unknown, unknown, unknown>, { type: "welcome" | "update" }>;

/** A way to be in a room without a seat. It is part of the address, so it outlives a reload. */
export type Watching = "screen" | "onlooker";

/** All that the room has told this device. */
export type Snapshot = {
  kind: Kind;
  pack: unknown;
  room: RoomView<unknown>;
  /** Null in the lobby. */
  view: unknown;
};

export type ConnectionState = ConversationState<Snapshot>;

/** One device's conversation with one room. */
export class Connection extends Conversation<Snapshot, AnyCommand, News> {
  readonly #watching: Watching | undefined;
  #game: Pick<Snapshot, "kind" | "pack"> | null = null;
  #looking: Seat | null = null;
  #claiming: PlayerId | null = null;

  /** Whoever is `watching` is sent only what is public, even if its token has a seat. */
  constructor(
    network: Network,
    tokens: Tokens,
    onChange: (state: ConnectionState) => void,
    watching?: Watching,
  ) {
    super(network, tokens, onChange);
    this.#watching = watching;
  }

  /** On a shared device, asks for one seat's secrets, and hides any others without waiting. */
  look(seat: Seat | null): void {
    this.#looking = seat;
    this.write({ type: "look", seat });
    this.update({});
  }

  /** Asks the host for the seat of someone who is away, or stops asking. */
  claim(player: PlayerId | null): void {
    if (player === this.#claiming) return;
    this.#claiming = player;
    this.signal({ type: "claim", player });
  }

  protected greet(keys: object): void {
    this.write({
      type: "hello",
      ...keys,
      screen: this.#watching !== undefined,
      onlooker: this.#watching === "onlooker" || undefined,
    });
    if (this.#looking !== null) this.write({ type: "look", seat: this.#looking });
    if (this.#claiming !== null) this.write({ type: "claim", player: this.#claiming });
  }

  protected hear(message: News): void {
    if (message.type === "welcome") {
      this.#game = { kind: message.game, pack: message.pack };
      return;
    }
    if (this.#game && message.pack !== undefined) this.#game.pack = message.pack;
    const last = this.state.snapshot;
    const room = message.room ?? last?.room;
    if (!this.#game || !room) return;
    // No message withdraws a view: it ends with its game.
    const view = room.playing ? (message.view ?? last?.view ?? null) : null;
    const snapshot = { ...this.#game, room, view };
    this.update({ snapshot, online: true, error: null, waiting: null });
  }

  /** A shared device may change hands before the room has heard, or while it is out of reach. */
  protected override shown(snapshot: Snapshot): Snapshot {
    const { room, view } = snapshot;
    if (!room.seating?.one_device || room.seat === null || room.seat === this.#looking)
      return snapshot;
    return {
      ...snapshot,
      room: { ...room, seat: null },
      view: view ? { ...view, me: null } : null,
    };
  }
}
