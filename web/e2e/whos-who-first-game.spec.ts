import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { button, expectGame, joinRoom, openRoom, startGame } from "./support/rooms.ts";
import { cardOf, closeAllBut, flap, flaps, news, openFaces, STILL } from "./whos-who-player.ts";

/** Taps where the one hand is, which must be at `thing`. */
async function follow(page: Page, thing: Locator): Promise<void> {
  await expect(thing.locator("..").locator(".pointer")).toBeVisible();
  await expect(page.locator(".pointer")).toHaveCount(1);
  await expect(page.locator(".pointer")).toHaveCSS("pointer-events", "none");
  await thing.tap();
}

test("a hand leads through the first turn, and a double tap makes no call", async ({ device }) => {
  const [amy, bo] = [await device(STILL), await device(STILL)];
  await joinRoom(bo, await openRoom(amy, "whos-who", "Amy"), "Bo");
  await startGame(amy, bo);
  await expect(amy.locator(".who-slot .pointer")).toBeVisible();
  await button(amy, "Helpers").click();
  await amy.getByRole("switch", { name: "Close flaps for me" }).click();
  await button(amy, "Close").click();
  const his = await cardOf(bo);

  await expect(button(amy, "Ask").locator(".pointer")).toBeVisible();
  await follow(amy, button(amy, "Ask"));
  await follow(amy, button(amy, "Glasses"));
  await follow(amy, button(amy, "Ask it!"));
  await expect(news(amy)).toContainText("wearing glasses.");
  for (const { name, traits } of await openFaces(amy))
    if (traits.includes("Glasses") !== his.traits.includes("Glasses"))
      await follow(amy, flap(amy, name));
  await follow(amy, button(amy, "End turn"));

  await button(bo, "End turn").click();
  await expect(button(amy, "Ask")).toBeEnabled();
  await expect(amy.locator(".pointer")).toHaveCount(0);

  await closeAllBut(amy, his.name);
  const calling = button(amy, `Call ${his.name}`);
  await expect(calling.locator(".pointer")).toBeVisible();
  // With the clock stopped, the second tap comes at once however slow the machine is.
  await amy.clock.install();
  await amy.clock.pauseAt(Date.now() + 60_000);
  await calling.tap();
  // A forced tap does not wait for the sheet to slide in.
  await expect(button(amy, "Yes, call!")).toBeInViewport({ ratio: 1 });
  await button(amy, "Yes, call!").tap({ force: true });
  await amy.clock.resume();
  await expect(button(amy, "Yes, call!")).toBeEnabled();
  await button(amy, "Not yet").click();
  await expect(calling).toBeEnabled();
});

test("on a small board, flaps and buttons respond before the server does", async ({ device }) => {
  const page = await device(STILL);
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/./, (near) => {
    const far = near.connectToServer();
    near.onMessage((message) => (held ? held.push(() => far.send(message)) : far.send(message)));
  });
  await page.reload();
  await page.getByRole("link", { name: /^Who’s Who/ }).click();
  await button(page, "Faces on the board: All").click();
  await page.getByRole("radio", { name: "8" }).check();
  await button(page, "Done").click();
  await button(page, "Play the computer").click();
  await expectGame(page);
  await expect(flaps(page)).toHaveCount(8);

  // One's own card starts with its flap down.
  await expect(flaps(page, true)).toHaveCount(1);
  held = [];
  await flaps(page, false).first().tap();
  await flaps(page, false).first().tap();
  await expect(flaps(page, true)).toHaveCount(3);
  await flaps(page, true).first().tap();
  await expect(flaps(page, true)).toHaveCount(2);
  await button(page, "End turn").tap();
  await expect(button(page, "End turn")).toBeDisabled();
  await expect(news(page)).toContainText("has not asked yet");

  for (const send of held) send();
  held = null;
  await expect(news(page)).not.toContainText("has not asked yet");
  await expect(flaps(page, true)).toHaveCount(2);
});
