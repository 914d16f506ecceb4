import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const ADVICE = "The WebKit tests need the packages that `cargo xtask test` installs.";

const gtkFiles = (moving: boolean) => ({
  // WebKit reads this as a preference for reduced motion.
  "settings.ini": `[Settings]\ngtk-enable-animations=${Number(moving)}\n`,
  // The toolbar would keep the window wider than a phone.
  "gtk.css": "* { min-width: 0; margin: 0; padding: 0; }",
});

/** The usual bus would start desktop services, one of which mounts a folder in the home. */
const BUS = `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=${tmpdir()}</listen>
  <policy context="default">
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>`;

function miniBrowser(): string {
  if (process.env.MINIBROWSER) return process.env.MINIBROWSER;
  const found = readdirSync("/usr/lib")
    .map((platform) => join("/usr/lib", platform, "webkit2gtk-4.1/MiniBrowser"))
    .find(existsSync);
  if (!found) throw new Error(`${ADVICE} Or set MINIBROWSER to its path.`);
  return found;
}

/** WebKitGTK's WebDriver server, on a display and a message bus of its own. */
export class Driver {
  readonly #home = mkdtempSync(join(tmpdir(), "guesswork-webkit-"));
  readonly #processes: ChildProcess[] = [];
  #url = "";

  async start(moving: boolean): Promise<void> {
    const gtk = join(this.#home, ".config/gtk-3.0");
    mkdirSync(gtk, { recursive: true });
    for (const [name, text] of Object.entries(gtkFiles(moving)))
      writeFileSync(join(gtk, name), text);
    const bus = join(this.#home, "bus.conf");
    writeFileSync(bus, BUS);
    const xvfb = ["-displayfd", "1", "-screen", "0", "2000x1400x24", "-nolisten", "tcp"];
    const [display] = await once((await this.#run("Xvfb", xvfb)).stdout, "data");
    const port = await findFreePort("127.0.0.1");
    await this.#run(
      "dbus-run-session",
      [`--config-file=${bus}`, "WebKitWebDriver", `--port=${port}`],
      {
        DISPLAY: `:${String(display).trim()}`,
        // There is no graphics card, and imitating one is slow.
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
        NO_AT_BRIDGE: "1",
      },
    );
    this.#url = `http://127.0.0.1:${port}`;
    await waitForServer(this.#url, 30_000);
  }

  /** A browser with empty storage. There can be only one at a time. */
  async open(): Promise<WebDriver> {
    const options = { binary: miniBrowser(), args: ["--automation"] };
    return new Builder()
      .disableEnvironmentOverrides()
      .usingServer(this.#url)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": options })
      .build();
  }

  async stop(): Promise<void> {
    for (const child of this.#processes.toReversed()) {
      if (!child.pid || child.exitCode !== null) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** In a process group of its own, and without the user's settings or proxy. */
  async #run(program: string, args: string[], more = {}) {
    const env = { PATH: process.env.PATH, HOME: this.#home, LANG: "C.UTF-8", ...more };
    const child = spawn(program, args, {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    await once(child, "spawn").catch((cause) => {
      throw new Error(`${program} did not start. ${ADVICE}`, { cause });
    });
    this.#processes.push(child);
    return child;
  }
}
