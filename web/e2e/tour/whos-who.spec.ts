import type { Page } from "@playwright/test";
import type { WhosWhoMove, WhosWhoOptions, WhosWhoView } from "../../src/wire/generated.ts";
import { switchOn } from "../players/fearz.ts";
import { endTurn, type ScriptedWhosWho } from "../players/rivals.ts";
import { flaps, news } from "../players/whos-who.ts";
import { auditEverySize, auditFully, auditSheet } from "../support/access.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  seats,
  showOnScreen,
  startGame,
  watchRoom,
  winnerHeading,
} from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { expectFits } from "./fit.ts";
import { keepPresent, NAMES, shareDevice, stage } from "./party.ts";

const PAIR = NAMES.slice(0, 2);

function open(page: Page, options: Partial<WhosWhoOptions>): Promise<ScriptedWhosWho> {
  return ScriptedRoom.open<WhosWhoView, WhosWhoMove>(page, "whos-who", options);
}

/** The page begins, in seat 1: a host is offered to skip slow players, at a moment of its own. */
async function begin(page: Page, options: Partial<WhosWhoOptions>): Promise<ScriptedWhosWho> {
  const scripted = await open(page, { first: 1, ...options });
  await scripted.sit(...PAIR);
  await keepPresent(page, scripted, 1);
  await scripted.show(page, 1);
  await expect(seats(page)).toHaveCount(2);
  await scripted.start();
  return scripted;
}

// Each judges some sixty screens.
test.describe.configure({ timeout: 180_000 });

test("tour: Who’s Who with a screen each, asking", async ({ device }) => {
  const page = await device();
  const scripted = await begin(page, { early_call: true });
  await stage(page, "Ask", "my turn", auditFully);
  await button(page, "Own words").click();
  await page.getByRole("textbox", { name: "Your question" }).fill("Do they like jam?");
  await auditEverySize(page, "asking in words");
  await button(page, "Close").click();
  await button(page, "Helpers").click();
  await switchOn(page, "Coach me");
  await auditEverySize(page, "helpers");
  await button(page, "Close").click();
  await stage(page, "Ask this", "the coach");
  await auditSheet(page, /Why\?$/, auditEverySize);
  await button(page, "Ask").click();
  await button(page, "Hat").click();
  await auditFully(page, "asking by picture");
  await button(page, "Ask it!").click();
  await expect(news(page)).toContainText(/(Yes|No), they are/);
  await stage(page, "End turn", "an answer", expectFits);
  await button(page, "End turn").click();
  await expect(button(page, "End turn")).toBeHidden();
  await auditEverySize(page, "their turn");
  const { turn } = await scripted.view(0);
  await scripted.play(0, { type: "ask_words", turn, words: "Do they like jam?" });
  await stage(page, "Yes", "answering");
});

test("tour: Who’s Who watched, and to the winner", async ({ device }) => {
  const [page, other] = [await device(), await device()];
  const scripted = await begin(page, { early_call: true, target: 1 });
  for (const seat of [1, 0]) {
    const { turn } = await scripted.view(seat);
    await scripted.play(seat, { type: "ask", turn, question: { trait: "glasses", is: true } });
    if ((await scripted.view(seat)).active === seat) await endTurn(scripted, seat);
  }
  await auditSheet(page, "Questions so far", auditEverySize);
  await watchRoom(other, scripted.code);
  await expect(news(other)).toBeVisible();
  await auditEverySize(other, "an onlooker");
  await other.setViewportSize({ width: 1280, height: 720 });
  await showOnScreen(other, scripted.code);
  await expect(other.getByText(/It is .*’s turn/)).toBeVisible();
  await auditEverySize(other, "the TV");
  await button(page, "Call now").click();
  await flaps(page, false).first().click();
  await stage(page, "Yes, call!", "calling");
  await other.close();
  await button(page, "Yes, call!").click();
  await stage(page, "See who won", "the cards revealed", auditFully);
  await auditSheet(page, "Look back", async (sheet, name) => {
    await expect(sheet.getByText(/knocked down \d+ faces?/)).toBeVisible();
    await expect(sheet.getByRole("dialog")).not.toContainText("%");
    await button(sheet, "Show the numbers").click();
    await auditEverySize(sheet, name);
  });
  await button(page, "See who won").click();
  await winnerHeading(page);
  await auditFully(page, "the winner");
});

test("tour: Who’s Who against the master, on one device and face to face", async ({ device }) => {
  const page = await device();
  const alone = await open(page, {});
  await alone.sit(NAMES[0]);
  await alone.send(0, { type: "add_computer", level: "master" });
  await alone.show(page, 0);
  await startGame(page);
  await button(page, "End turn").click();
  await stage(page, "Got it", "the master's question");
  await button(page, "Got it").click();
  await button(page, "Pick faces").click();
  await flaps(page, false).first().click();
  await auditEverySize(page, "picking faces");

  await shareDevice(page, "whos-who", "one_device", PAIR);
  await startGame(page);
  await stage(page, "Press and hold", "passing the device", auditFully);
  await button(page, "Press and hold").press("Enter");
  await stage(page, /^Pass to /, "a first look");

  await begin(page, { mode: "face_to_face", early_call: true });
  await stage(page, "Done", "face to face");
});
test("tour: a host whose rival is away", async ({ device }) => {
  const page = await device();
  await ScriptedRoom.begin([page], "whos-who", PAIR, { first: 1 });
  await stage(page, "Keep waiting", "the host's strip", expectFits);
  await auditSheet(page, "Menu", expectFits);
});
