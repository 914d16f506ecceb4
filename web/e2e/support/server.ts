import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const HOST = "party.test";

export function binary(): string {
  const path = process.env.GUESSWORK_BIN;
  if (!path) throw new Error("Set GUESSWORK_BIN to the binary, or run `cargo xtask test`.");
  return path;
}

/** The real binary, on a port and a data folder of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "guesswork-"));
  port = 0;
  #path = "";
  #flags: string[] = [];
  #process: ChildProcess | null = null;

  /** Where browsers find it. */
  get url(): string {
    return `http://${HOST}:${this.port}/${this.#path}`;
  }

  /** Where the test itself finds it. */
  get localUrl(): string {
    return `http://127.0.0.1:${this.port}/${this.#path}`;
  }

  async start(): Promise<void> {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data", this.data];
    if (this.#path) flags.push("--public-url", this.url);
    const child = spawn(binary(), [...flags, ...this.#flags]);
    this.#process = child;
    let errors = "";
    child.stderr.on("data", (chunk) => {
      errors += chunk;
    });
    this.port = await new Promise<number>((resolve, reject) => {
      child.on("error", reject);
      child.on("close", () => reject(new Error(`The server ended before it was ready. ${errors}`)));
      createInterface(child.stdout).on("line", (line) => {
        const port = /http:\/\/[\w.]+:(\d+)\//.exec(line)?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  async kill9(): Promise<void> {
    const child = this.#process;
    this.#process = null;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Starts again on the same port and data, after a `kill9` if it is still running. */
  async restart(): Promise<void> {
    await this.kill9();
    await this.start();
  }

  /** Starts again, with these flags from now on. */
  async restartWith(...flags: string[]): Promise<void> {
    this.#flags = flags;
    await this.restart();
  }

  /** Starts again below a path, such as "games/". */
  async moveBelow(path: string): Promise<void> {
    this.#path = path;
    await this.restart();
  }

  async dispose(): Promise<void> {
    await this.kill9();
    rmSync(this.data, { recursive: true, force: true });
  }
}
