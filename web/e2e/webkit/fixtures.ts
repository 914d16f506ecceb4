import { writeFileSync } from "node:fs";
import type { Kind } from "../../src/wire/generated.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { Driver } from "./driver.ts";
import { WebKitPage } from "./page.ts";

/** `webkit` is on the first page, at a phone's size. A test fails on any error in it. */
export const test = base.extend<{ webkit: WebKitPage; webkitMoves: boolean }>({
  webkitMoves: [false, { option: true }],
  webkit: async ({ server, webkitMoves }, use) => {
    const driver = new Driver();
    try {
      await driver.start(webkitMoves);
      const browser = await driver.open();
      const page = new WebKitPage(browser);
      await page.load(server.localUrl);
      await use(page);
      const info = test.info();
      if (info.status !== info.expectedStatus)
        writeFileSync(info.outputPath("webkit.png"), await browser.takeScreenshot(), "base64");
      expect(await page.run("return faults")).toEqual([]);
      await browser.quit();
    } finally {
      await driver.stop();
    }
  },
});

export { expect };

/** From any page to a new lobby. Gives the room's code. */
export async function openLobby(page: WebKitPage, kind: Kind, mode: RegExp): Promise<string> {
  await page.visit(`${kind}/where`);
  await page.tap(mode);
  await page.offers("Host controls");
  return page.run(`return location.hash.split("/")[1]`);
}

/** In the lobby of a shared device. */
export async function addPlayers(page: WebKitPage, names: string[]): Promise<void> {
  for (const name of names) {
    await page.type("input:not([type=radio])", name);
    await page.tap("Add this player");
    await page.read("li", new RegExp(name));
  }
}
