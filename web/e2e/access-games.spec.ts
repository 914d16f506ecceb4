import type { Page } from "@playwright/test";
import * as phone from "./fearz-table.ts";
import * as tablet from "./fearz-tablet-table.ts";
import { audit, auditSheet, auditWithZoom } from "./support/access.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  addComputer,
  button,
  joinRoom,
  openRoom,
  openScreen,
  openTable,
  showOnScreen,
  startGame,
  watchRoom,
  winnerHeading,
} from "./support/rooms.ts";
import * as who from "./whos-who-player.ts";

const { STILL } = who;
const TV = { ...STILL, viewport: { width: 1280, height: 720 } };

/** Audits a stage once its button has appeared. */
async function stage(page: Page, offered: string | RegExp, name: string, check = audit) {
  await expect(button(page, offered)).toBeVisible();
  await check(page, name);
}

test("access: Fearz! with a screen each", async ({ device }) => {
  const [ana, ben] = [await device(STILL), await device(STILL)];
  await joinRoom(ben, await openRoom(ana, "fearz", "Ana"), "Ben");
  await startGame(ana, ben);
  await stage(ana, "Put them down", "looking at the cards", auditWithZoom);
  const [hers, his] = await Promise.all([ana, ben].map(phone.lookAndPutDown));
  await expect(phone.fearCard(ana, 1)).toBeVisible();
  await stage(ana, "Not mine", "choosing a reaction", auditWithZoom);
  await phone.reactTruly(ana, hers, 1);
  await audit(ana, "waiting for the others");
  await phone.reactTruly(ben, his, 1);
  await expect(phone.fearCard(ana, 2)).toBeVisible();
  await button(ana, "Memory helper").click();
  await phone.switchOn(ana, "Remember for me");
  await audit(ana, "the memory helper");
  await button(ana, "Close").click();
  await phone.rival(ana, 1).click();
  await audit(ana, "guessing");
  await button(ana, "Close").click();
  await phone.guess(ana, 1, his.monster);
  await stage(ana, "Next round", "the cards revealed", auditWithZoom);
  await auditSheet(ana, "Look back");
});

test("access: Fearz! with a TV, and on a video call", async ({ device }) => {
  const [tv, ana, ben] = [await device(TV), await device(STILL), await device(STILL)];
  const code = await openScreen(tv, "fearz");
  await joinRoom(ana, code, "Ana");
  await joinRoom(ben, code, "Ben");
  await audit(tv, "the TV's lobby");
  await startGame(tv, ana, ben);
  const [hers] = await Promise.all([ana, ben].map(phone.lookAndPutDown));
  await phone.guess(ana, 1, hers.monster);
  await expect(phone.picture(tv, /must wait/)).toBeVisible();
  await audit(tv, "the TV, after a wrong guess");
  await audit(ana, "a phone beside the TV");
  await phone.guess(ben, 0, hers.monster);
  await stage(tv, "Next round", "the TV's reveal");

  for (const page of [ana, ben]) await page.goto("./");
  await joinRoom(ben, await openRoom(ana, "fearz", "Ana", "video_call"), "Ben");
  await ana.getByRole("radio", { name: "10 seconds" }).click();
  await expect(ana.getByRole("radio", { name: "10 seconds" })).toBeChecked();
  await startGame(ana, ben);
  await Promise.all([ana, ben].map(phone.lookAndPutDown));
  await button(ana, "Pause").click();
  await stage(ana, "Carry on", "a video call, paused");
});

test("access: Fearz! round a tablet", async ({ device }) => {
  const page = await device(tablet.TABLET);
  await openTable(page, "fearz", "tablet_only", ["Ana", "Ben"]);
  await audit(page, "the tablet's lobby");
  await startGame(page);
  await stage(page, /^I am /, "passing the tablet");
  await button(page, /^I am /).click();
  await tablet.hold(page);
  await audit(page, "holding to look");
  await page.mouse.up();
  await button(page, "Put them down").click();
  const [his] = await tablet.passRound(page, ["Ben"]);
  await stage(page, "Turn the next card", "the table", auditWithZoom);
  for (const seat of [0, 1]) await tablet.place(page, seat).click();
  await stage(page, his, "naming a monster");
  await button(page, "Close").click();
  await tablet.guess(page, 0, 1, his);
  await stage(page, "Next round", "the end of a round");

  await page.goto("./");
  await openTable(page, "fearz", "cards_and_tablet", ["Ana", "Ben", "Cy"]);
  await startGame(page);
  await stage(page, "We are ready", "dealing printed cards");
  await button(page, "We are ready").click();
  for (const seat of [0, 1]) await tablet.place(page, seat).click();
  await stage(page, "Wrong", "right or wrong");
  await button(page, "Wrong").click();
  await stage(page, "Play on", "a wrong guess");
});

test("access: Who’s Who with a screen each", async ({ device }) => {
  const [amy, bo, other] = [await device(STILL), await device(STILL), await device(STILL)];
  const code = await openRoom(amy, "whos-who", "Amy");
  await joinRoom(bo, code, "Bo");
  await who.setTarget(amy, 1);
  await amy.getByRole("switch", { name: /^Early call/ }).check();
  await startGame(amy, bo);
  await stage(amy, "Ask", "my turn", auditWithZoom);
  await button(amy, "Helpers").click();
  await phone.switchOn(amy, "Coach me");
  await audit(amy, "helpers");
  await button(amy, "Close").click();
  await stage(amy, "Ask this", "the coach");
  await auditSheet(amy, /Why\?$/);
  await button(amy, "Ask").click();
  await button(amy, "Hat").click();
  await auditWithZoom(amy, "asking by picture");
  await button(amy, "Ask it!").click();
  await expect(who.news(amy)).toContainText(/(Yes|No), they are/);
  await button(amy, "End turn").click();
  await button(bo, "Own words").click();
  await bo.getByRole("textbox", { name: "Your question" }).fill("Do they like jam?");
  await audit(bo, "asking in words");
  await audit(amy, "their turn");
  await button(bo, "Ask it!").click();
  await stage(amy, "Yes", "answering");
  await button(amy, "Yes").click();
  await button(bo, "End turn").click();
  await auditSheet(amy, "Questions so far");
  await watchRoom(other, code);
  await expect(who.news(other)).toBeVisible();
  await audit(other, "an onlooker");
  await other.setViewportSize(TV.viewport);
  await showOnScreen(other, code);
  await expect(other.getByText(/It is .Amy.’s turn/)).toBeVisible();
  await audit(other, "the TV");
  await button(amy, "Call now").click();
  await who.flaps(amy, false).first().click();
  await stage(amy, "Yes, call!", "calling");
  await button(amy, "Yes, call!").click();
  await stage(amy, "See who won", "the cards revealed", auditWithZoom);
  await auditSheet(amy, "Look back");
  await button(amy, "See who won").click();
  await winnerHeading(amy);
  await auditWithZoom(amy, "the winner");
});

test("access: Who’s Who against the master, on one device and face to face", async ({ device }) => {
  const [amy, bo] = [await device(STILL), await device(STILL)];
  await openRoom(amy, "whos-who");
  await addComputer(amy, "Master");
  await startGame(amy);
  await button(amy, "End turn").click();
  await stage(amy, "Got it", "the master's question");
  await button(amy, "Got it").click();
  await button(amy, "Pick faces").click();
  await who.flaps(amy, false).first().click();
  await audit(amy, "picking faces");

  await amy.goto("./");
  await openTable(amy, "whos-who", "one_device", ["Amy", "Bo"]);
  await startGame(amy);
  await stage(amy, "Press and hold", "passing the device", auditWithZoom);
  await button(amy, "Press and hold").press("Enter");
  await stage(amy, /^Pass to /, "a first look");

  await amy.goto("./");
  await joinRoom(bo, await openRoom(amy, "whos-who", "Amy", "face_to_face"), "Bo");
  await startGame(amy, bo);
  await stage(amy, "Done", "face to face");
});
