import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { HOST } from "./server.ts";

/** The network between one device and the server, which a test can spoil. */
export class Relay {
  readonly #listener = createServer((near) => this.#join(near));
  readonly #sockets = new Set<Socket>();
  readonly #target: number;
  #down = false;

  constructor(target: number) {
    this.#target = target;
  }

  get url(): string {
    return `http://${HOST}:${(this.#listener.address() as AddressInfo).port}/`;
  }

  async start(): Promise<void> {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
  }

  /** Closes every connection. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** The open connections carry nothing more, and neither end is told. New ones work. */
  stall(): void {
    for (const socket of this.#sockets) socket.unpipe().removeAllListeners("close");
  }

  /** Nothing gets through until `up`. */
  down(): void {
    this.#down = true;
    this.cut();
  }

  up(): void {
    this.#down = false;
  }

  dispose(): void {
    this.#listener.close();
    this.cut();
  }

  #join(near: Socket): void {
    if (this.#down) {
      near.destroy();
      return;
    }
    const far = connect(this.#target, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      this.#sockets.add(from.setNoDelay());
      // An error is followed by a close.
      from.on("error", () => {}).on("close", () => to.destroy());
      from.pipe(to);
    }
  }
}
