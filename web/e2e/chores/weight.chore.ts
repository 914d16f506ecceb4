// What a phone downloads, and how soon a slow one can play: `cargo xtask weigh`.
import type { Page } from "@playwright/test";
import { finishFearz, finishWhosWho } from "../players/computer.ts";
import { expect, MOVING, test } from "../support/fixtures.ts";
import { button, expectGame, winnerHeading } from "../support/rooms.ts";
import { countBytes, LOCALES, report, slowDown } from "./measure.ts";

for (const locale of LOCALES) {
  test(`the first page in ${locale}`, async ({ device }) => {
    const page = await device({ ...MOVING, locale });
    const { kilobytes } = await countBytes(page);
    await page.goto("./", { waitUntil: "networkidle" });
    report(`The first page (${locale})`, kilobytes(), "kB", 100);
  });

  test(`a slow phone in ${locale}`, async ({ device }) => {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const page = await device({ ...MOVING, locale });
      const { session } = await countBytes(page);
      await slowDown(session);
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 1_600_000 / 8,
        uploadThroughput: 750_000 / 8,
      });
      await page.goto("./", { waitUntil: "commit" });
      // The script draws the whole page, so its first paint with content has working links.
      const painted = await page.waitForFunction(
        () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
      );
      await expect(page.getByRole("link", { name: /^Fearz!/ })).toBeVisible();
      times.push(Math.round((await painted.jsonValue()) ?? Number.NaN));
      await page.close();
    }
    report(
      `Usable on a slow phone (${locale}), median of 5`,
      times.sort((a, b) => a - b)[2],
      "ms",
      1500,
    );
  });
}

async function playMaster(page: Page, box: RegExp): Promise<void> {
  await page.goto("./");
  await page.getByRole("link", { name: box }).click();
  await page.getByRole("radio", { name: "Master" }).check();
  await button(page, "Play the computer").click();
  await expectGame(page);
}

test("a whole game of Fearz!", async ({ device }) => {
  const page = await device();
  const { kilobytes } = await countBytes(page);
  await playMaster(page, /^Fearz!/);
  await finishFearz(page);
  await winnerHeading(page);
  report("A whole game of Fearz!", kilobytes(), "kB", 400);
});

test("a whole match of Who's Who", async ({ device }) => {
  const page = await device();
  const { kilobytes } = await countBytes(page);
  await playMaster(page, /^Who’s Who/);
  await finishWhosWho(page);
  await winnerHeading(page);
  report("A whole match of Who's Who", kilobytes(), "kB", 400);
});
