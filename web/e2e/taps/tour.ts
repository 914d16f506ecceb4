import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect } from "../support/fixtures.ts";
import type { Server } from "../support/server.ts";
import { tapNextAfter } from "../support/tap-times.ts";
import { type Aim, type Control, harmfulAt, survey } from "./controls.ts";
import { type Restored, reloadAs, restoreStorage, type Stored } from "./storage.ts";
import { LOOK, settle, type Watched, watchTaps } from "./watch.ts";

/** A slow double tap, whose second half lands a little to one side. */
const GAP_MS = 900;
const SLIP_PX = 5;

/** A tap, and the screen on which it was made. */
type Step = Control & { screen: string };

/** Double-taps every kind of control that can be reached from a screen without making a move. */
export class Tour {
  /** The names of the controls that have been double-tapped. */
  readonly tapped: string[] = [];
  readonly #known = new Set<string>();
  readonly #page: Page;
  readonly #server: Server;
  readonly #copy: string;
  #start: { hash: string; stored: Stored } | null = null;
  /** The way from the first screen to each control that is yet to be tapped. */
  #ways: Step[][] = [];
  /** Null once a tap has led where the tour does not go on from. */
  #screen: string | null = null;

  constructor(page: Page, server: Server, copy: string) {
    this.#page = page;
    this.#server = server;
    this.#copy = copy;
  }

  /**
   * Leaves the page and the server as they were. It skips what lies behind `closed`, which another
   * tour covers.
   */
  async explore(
    closed = /^(Menu|Settings|How to play|Host controls|Be the big screen|Home|Back)$/,
  ): Promise<void> {
    await this.#page.evaluate(settle);
    this.#start = null;
    await this.#restart(() => copyFolder(this.#server.data, this.#copy));
    this.#start = await this.#page.evaluate(() => ({
      hash: location.hash,
      stored: (window as Restored).storedAtStart,
    }));
    await this.#discover([]);
    // The last first, so that a sheet's Close comes after all else on it.
    for (let way = this.#ways.pop(); way; way = this.#ways.pop()) {
      await this.#follow(way);
      const name = await this.#doubleTap(way);
      if (closed.test(name) || (await this.#changed())) this.#screen = null;
      else await this.#discover(way);
    }
    await this.#restore();
  }

  async #look(): Promise<Control[]> {
    const { controls } = await this.#page.evaluate(survey, null);
    this.#screen = [...new Set(controls.map(({ kind }) => kind))].join();
    return controls;
  }

  async #discover(way: Step[]): Promise<void> {
    for (const control of await this.#look()) {
      if (this.#known.has(control.kind)) continue;
      this.#known.add(control.kind);
      this.#ways.push([...way, { ...control, screen: String(this.#screen) }]);
    }
  }

  /** Goes to the screen of the way's last step, from as near as it can. */
  async #follow(way: Step[]): Promise<void> {
    let from = way.findLastIndex(({ screen }) => screen === this.#screen);
    if (from < 0 && !(await this.#changed())) {
      await this.#page.keyboard.press("Escape");
      await this.#page.evaluate(settle);
      await this.#look();
      from = way.findLastIndex(({ screen }) => screen === this.#screen);
    }
    if (from < 0) await this.#restore();
    for (const step of way.slice(Math.max(from, 0), -1)) await this.#tap(await this.#aimAt(step));
  }

  async #aimAt({ kind, name }: Control): Promise<Aim> {
    const { aim, controls } = await this.#page.evaluate(survey, kind);
    expect(
      controls.map((control) => control.kind),
      `${name} is there`,
    ).toContain(kind);
    if (!aim) throw new Error(`Something lies over ${name}.`);
    return aim;
  }

  /** Gives the name of the way's last control. */
  async #doubleTap(way: Step[]): Promise<string> {
    const control = way[way.length - 1];
    const told = way.map(({ name }) => name).join(" > ");
    const aim = await this.#aimAt(control);
    this.tapped.push(control.name);

    const first = await this.#tap(aim);
    expect(first, `the first tap on ${told}`).not.toEqual([]);
    if (!aim.harmful)
      expect.soft(await this.#page.evaluate(harmfulAt, aim), `where ${told} was`).toBeNull();
    await tapNextAfter(this.#page, GAP_MS);
    const second = await this.#tap({ x: aim.x + SLIP_PX, y: aim.y - SLIP_PX });
    // Whoever has tapped to see their cards may hold on at once.
    const again = first.includes(LOOK) ? [LOOK] : [];
    expect.soft(second, `the second tap on ${told}`).toEqual(again);
    return control.name;
  }

  /** Gives the controls that the tap activated. */
  async #tap({ x, y }: Pick<Aim, "x" | "y">): Promise<string[]> {
    await this.#page.mouse.click(x, y);
    return this.#page.evaluate(settle);
  }

  /** Whether the server, the language or the choice of monsters is no longer as it was. */
  #changed(): Promise<boolean> {
    return this.#page.evaluate(() => {
      const chosen = "guesswork:monsters";
      const rechosen = localStorage[chosen] !== (window as Restored).storedAtStart.local[chosen];
      return (window as Watched).watch.wrote || document.documentElement.lang !== "en" || rechosen;
    });
  }

  async #restore(): Promise<void> {
    if (await this.#changed()) await this.#restart(() => copyFolder(this.#copy, this.#server.data));
    else await this.#reload();
  }

  async #restart(meanwhile: () => void): Promise<void> {
    await this.#server.kill9();
    meanwhile();
    await this.#server.start();
    await this.#reload();
  }

  async #reload(): Promise<void> {
    const loaded = this.#page.waitForEvent("load");
    await this.#page.evaluate(reloadAs, this.#start);
    await loaded;
    await this.#page.evaluate(settle);
  }
}

function copyFolder(from: string, to: string): void {
  rmSync(to, { recursive: true, force: true });
  cpSync(from, to, { recursive: true });
}

export const test = base.extend<{ startTour: (page: Page) => Promise<Tour> }>({
  startTour: async ({ server }, use) => {
    const copy = mkdtempSync(join(tmpdir(), "guesswork-copy-"));
    await use(async (page) => {
      // With a listener, a file input opens no picker.
      page.on("filechooser", () => {});
      await page.addInitScript(restoreStorage);
      await page.addInitScript(watchTaps);
      await page.reload();
      return new Tour(page, server, copy);
    });
    rmSync(copy, { recursive: true, force: true });
  },
});
