import type { Page } from "@playwright/test";
import { audit } from "../support/access.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, expectGame, joinRoom, openRoom, startGame } from "../support/rooms.ts";
import { expectFits, PHONE } from "../tour/fit.ts";

const guide = (page: Page) => page.getByRole("dialog", { name: "Try a round" });

/** Taps only what the hand points at, as a child who cannot read would. Gives the number of taps. */
async function followTheHand(page: Page, game: string): Promise<number> {
  const pointedAt = page.locator(".guide button:has(.pointer)");
  let taps = 0;
  for (; !(await button(page, "Let’s play!").isVisible()); taps++) {
    await expect(pointedAt).toHaveCount(1);
    const before = await page.locator(".guide").innerHTML();
    await expectFits(
      page,
      `the guide to ${game}, ${taps}`,
      taps % 3 ? [] : [PHONE, { width: 640, height: 360 }],
    );
    await pointedAt.click();
    await expect.poll(() => page.locator(".guide").innerHTML()).not.toBe(before);
  }
  await audit(page, `the end of the guide to ${game}`);
  await pointedAt.click();
  return taps + 1;
}

for (const [kind, taps] of [
  ["fearz", 9],
  ["whos-who", 9],
] as const)
  test(`a newcomer to ${kind} is guided once, by the hand alone, and can find it again`, async ({
    device,
  }) => {
    const page = await device({ newcomer: true });
    await page.goto(`./#/${kind}`);
    await button(page, "Play the computer").click();
    await expect(guide(page)).toBeVisible();
    expect(await followTheHand(page, kind)).toBe(taps);
    await page.reload();
    await expectGame(page);
    await expect(guide(page)).toHaveCount(0);

    await page.goto(`./#/${kind}`);
    await button(page, "How to play").click();
    await button(page, "Try a round").click();
    await expect(page.locator(".guide .pointer")).toBeVisible();
  });

test("the guided round can be skipped, and never keeps a friend waiting", async ({ device }) => {
  const [host, slow, quick] = [
    await device(),
    await device({ newcomer: true }),
    await device({ newcomer: true }),
  ];
  const code = await openRoom(host, "fearz");
  for (const page of [slow, quick]) await joinRoom(page, code);
  await button(quick, "Skip").click();
  await expect(guide(quick)).toHaveCount(0);
  await expect(guide(slow)).toBeVisible();
  await startGame(host, slow);
  await expect(guide(slow)).toHaveCount(0);
  await button(slow, "Put them down").click();
});
