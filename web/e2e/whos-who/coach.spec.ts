import type { Locator, Page } from "@playwright/test";
import {
  askFaces,
  askPicture,
  askWords,
  call,
  cardOf,
  flap,
  flaps,
  news,
  openFaces,
  ownCard,
  setTarget,
  showFigures,
} from "../players/whos-who.ts";
import { coach, switchCoach } from "../support/coach.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  addComputer,
  button,
  joinRoom,
  openRoom,
  openSharedDevice,
  playComputer,
  seats,
  startGame,
  watchRoom,
} from "../support/rooms.ts";
import { expectInSight } from "../support/visibility.ts";

const badge = (page: Page): Locator => page.getByRole("img", { name: /coach is on$/ });
const chart = (page: Page): Locator => page.getByRole("img", { name: /^At the deal: / });
const compared = (page: Page): Locator =>
  page.getByRole("list", { name: "Questions" }).getByRole("listitem");

async function take(page: Page): Promise<void> {
  await button(page, "Press and hold").hover();
  await page.mouse.down();
  await expect(ownCard(page)).toBeVisible();
  await page.mouse.up();
}

test("a level is chosen on the way in and in the lobby, and is remembered", async ({ device }) => {
  const page = await device();
  await page.getByRole("link", { name: /^Fearz!/ }).click();
  await expect(page.getByRole("radio", { name: "Gentle" })).toBeChecked();
  await page.getByRole("radio", { name: "Clever" }).check();
  await button(page, "Play the computer").click();
  await button(page, "Menu").click();
  await button(page, "Back to the lobby").click();
  await button(page, "End the game").click();
  await addComputer(page, "Master");
  await page.reload();
  await expect(seats(page)).toHaveCount(4);
  await addComputer(page);
  await expect(seats(page)).toHaveText([/./, /Clever$/, /Clever$/, /Master$/, /Master$/]);

  await page.goto("./");
  await playComputer(page, "whos-who");
  await expect(page.getByRole("img", { name: "Master" }).first()).toBeVisible();
});

test("the master's faces are lit, and again in the questions so far", async ({ device }) => {
  const page = await device();
  await openRoom(page, "whos-who");
  await addComputer(page, "Master");
  await startGame(page);
  const own = await cardOf(page);
  await button(page, "End turn").click();

  const spotlight = page.getByRole("region", { name: /asks about your card/ });
  await expect(spotlight.getByRole("heading")).toHaveText("Is it one of these?");
  const lit = (within: Locator): Locator => within.locator(".who-faces > :not(.who-face-dim)");
  const names = await lit(spotlight).allInnerTexts();
  expect(names.length).toBeGreaterThan(1);
  await expect(spotlight.locator(".who-face-dim")).toHaveCount(18 - names.length);
  await expectInSight(lit(spotlight));
  await expect(spotlight).toContainText(names.includes(own.name) ? "Yes, your" : "No, your");
  await button(page, "Got it").click();
  await expect(spotlight).toBeHidden();

  await expect(news(page)).toContainText("Is it one of these?");
  await expect(lit(news(page))).toHaveCount(names.length);
  await button(page, "Questions so far").click();
  await expect(lit(page.getByRole("dialog"))).toHaveText(names);
});

test("a stand-in says that it cannot answer a typed question", async ({ device }) => {
  const [amy, bo] = [await device(), await device()];
  await joinRoom(bo, await openRoom(amy, "whos-who", "Amy"), "Bo");
  await startGame(amy, bo);
  await askWords(amy, "Do they like jam?");
  await bo.close();
  await button(amy, "Let the computer play").click();
  await expect(news(amy)).toContainText("The computer cannot answer that one. No turn was lost.");
  await expect(button(amy, "Ask")).toBeVisible();
});

test("a coached round is won, and everyone looks back on it", async ({ device }) => {
  const [amy, bo, onlooker] = [await device(), await device(), await device()];
  const code = await openRoom(amy, "whos-who", "Amy");
  await joinRoom(bo, code, "Bo");
  await startGame(amy, bo);
  await watchRoom(onlooker, code);
  const his = await cardOf(bo);
  await expect(coach(amy)).toBeHidden();
  await expect(badge(bo)).toHaveCount(0);

  await test.step("the coach shows on every page, and leaves the flaps in sight", async () => {
    await switchCoach(amy, true);
    for (const page of [bo, onlooker]) await expect(badge(page)).toHaveAccessibleName(/^.Amy.’s/);
    await expect(button(amy, "Ask this")).toBeInViewport({ ratio: 0.99 });
    await expect(coach(bo)).toBeHidden();
    await expect(flaps(amy)).toHaveCount(18);
    await expectInSight(flaps(amy));
  });

  await test.step("the reason counts the faces that the answer leaves", async () => {
    const [, yes, no] = /(\d+) \D+ and (\d+) /.exec(await coach(amy).innerText()) ?? [];
    expect(Number(yes) + Number(no)).toBe(17);
    await button(amy, /Why\?$/).click();
    const sheet = amy.getByRole("dialog");
    await expect(sheet.getByRole("heading", { level: 3 })).toHaveText([
      `Yes leaves ${yes}`,
      `No leaves ${no}`,
    ]);
    const groups = await sheet.getByRole("img").allInnerTexts();
    const left = groups.map((names) => names.split("\n")).find((names) => names.includes(his.name));
    await sheet.getByRole("button", { name: "Ask this" }).click();
    await expect(coach(amy)).toContainText("will help on your turn");
    const own = await cardOf(amy);
    const open = (await openFaces(amy)).map(({ name }) => name);
    expect(open.filter((name) => name !== own.name)).toEqual(left);
  });

  await test.step("the coach points out a flap that was closed by mistake", async () => {
    // Asking after one's own card tells nothing.
    await askFaces(bo, [his.name]);
    await expect(button(amy, "Ask this")).toBeVisible();
    await flap(amy, his.name).click();
    await expect(coach(amy)).toContainText("Open 1 flap again.");
    await expect(amy.getByText("Check your flaps first.")).toBeVisible();
    await expect(amy.locator(".who-hinted")).toHaveCount(1);
    await expect(flap(amy, his.name).locator(".who-hinted")).toBeVisible();
    await button(amy, "Do it").click();
    await expect(button(amy, "Ask this")).toBeVisible();
  });

  await askFaces(amy, [his.name]);
  await expect(coach(amy)).toContainText(new RegExp(`It must be .${his.name}.!`));
  await call(amy, "Call");
  await expect(amy.getByRole("heading", { name: "You win the round!" })).toBeVisible();

  await test.step("the look back outlasts the next deal", async () => {
    for (const page of [amy, bo, onlooker]) {
      await showFigures(page);
      await expect(chart(page)).toHaveAccessibleName(page === bo ? /call: 0%/ : /call: 100%/);
      await expect(page.getByRole("dialog")).toContainText("ask the best trait or name");
    }
    await button(bo, "Close").click();
    await button(bo, "Next round").click();
    await expect(onlooker.getByText(/answers leave 18/)).toHaveCount(2);
    for (const page of [amy, onlooker]) {
      await expect(chart(page)).toBeVisible();
      await expect(compared(page)).toHaveCount(3);
      await expect(compared(page).first()).toContainText("The very same!");
      await expect(compared(page).nth(1)).toContainText(/to win.*Coach’s pick.*to win$/);
    }
  });

  await button(amy, "Close").click();
  await button(amy, "Next round").click();
  await switchCoach(amy, false);
  await expect(badge(bo)).toHaveCount(0);
});

test("the chart stops at a typed question, also on the winner's screen", async ({ device }) => {
  const [amy, bo] = [await device(), await device()];
  await joinRoom(bo, await openRoom(amy, "whos-who", "Amy"), "Bo");
  await setTarget(amy, 1);
  await startGame(amy, bo);
  const his = await cardOf(bo);
  await askPicture(amy, "Woman");
  await askWords(bo, "Do they like <b>jam</b>?");
  await button(amy, "Yes").click();
  await button(bo, "End turn").click();
  await askFaces(amy, [his.name]);
  await call(amy, `Call ${his.name}`);
  await button(amy, "See who won").click();

  await showFigures(amy);
  await expect(chart(amy)).toHaveAccessibleName(/^At the deal: \d+%\. After question 1: \d+%\.$/);
  await expect(amy.getByRole("dialog")).toContainText("The chart stops");
  await expect(compared(amy)).toHaveText([
    /woman\?.*to win/,
    /<b>jam<\/b>.*cannot judge/,
    /1 yes, \d noAnswer/,
  ]);
});

test("on one device, a hint leaves with its player", async ({ device }) => {
  const page = await device();
  await openSharedDevice(page, "whos-who", "one_device", ["Amy", "Bo"]);
  await startGame(page);
  await take(page);
  await button(page, /^Pass to /).click();
  await take(page);
  await switchCoach(page, true);
  await button(page, "Ask this").click();
  await button(page, "Done").click();
  await expect(button(page, "Press and hold")).toBeVisible();
  await expect(coach(page)).toHaveCount(0);

  await take(page);
  await expect(badge(page)).toHaveAccessibleName(/^.Amy.’s/);
  await expect(page.locator(".who-coach, .who-hinted")).toHaveCount(0);
  await switchCoach(page, true);
  const his = await cardOf(page);
  await button(page, /Why\?$/).click();
  // Bo suspects all but his own card, whatever Amy has learnt.
  const suspects = page.getByRole("dialog").locator(".who-card");
  await expect(suspects).toHaveCount(17);
  expect(await suspects.allInnerTexts()).not.toContain(his.name);
});
