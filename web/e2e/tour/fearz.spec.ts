import type { Page } from "@playwright/test";
import type { FearzMove, FearzOptions, FearzView } from "../../src/wire/generated.ts";
import * as phone from "../players/fearz.ts";
import * as tablet from "../players/fearz-tablet.ts";
import { monsterOf, putDown, type ScriptedFearz } from "../players/rivals.ts";
import { audit, auditEverySize, auditFully, auditSheet } from "../support/access.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, joinRoom, openScreen, seats, startGame, winnerHeading } from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { stopAtReactions } from "../support/stop-at-reactions.ts";
import { expectFits } from "./fit.ts";
import { keepPresent, NAMES, shareDevice, stage } from "./party.ts";

const EVERYONE = [...NAMES.keys()];
/** The page sits in seat 1: a host is offered to skip slow players, at a moment of its own. */
const RIVALS = EVERYONE.filter((seat) => seat !== 1);

function open(page: Page, options: Partial<FearzOptions>): Promise<ScriptedFearz> {
  return ScriptedRoom.open<FearzView, FearzMove>(page, "fearz", options);
}

async function guess(
  scripted: ScriptedFearz,
  by: number,
  seat: number,
  right: boolean,
): Promise<void> {
  const [{ round }, truth] = [await scripted.view(by), await monsterOf(scripted, seat)];
  const lie = truth === "werewolf" ? "skeleton" : "werewolf";
  await scripted.play(by, { type: "guess", round, seat, monster: right ? truth : lie });
}

/** The page takes seat 1 of ten, and `socketPage` holds the rivals' sockets. */
async function beginForTen(page: Page, socketPage: Page): Promise<ScriptedFearz> {
  const scripted = await open(socketPage, {});
  await scripted.sit(...NAMES);
  await keepPresent(socketPage, scripted, 1);
  await scripted.show(page, 1);
  await expect(seats(page)).toHaveCount(10);
  await scripted.start();
  return scripted;
}

async function rivalsReact(scripted: ScriptedFearz): Promise<void> {
  for (const seat of RIVALS) {
    const { me, fear } = await scripted.view(seat);
    const scared = me?.hand && fear?.monsters.includes(me.hand.monster) && me.hand.reaction;
    await scripted.play(seat, { type: "react", round: 1, turned: 1, choice: scared || "pass" });
  }
}

// Each judges some sixty screens.
test.describe.configure({ timeout: 180_000 });

test("tour: Fearz! for ten with a screen each, reacting", async ({ device }) => {
  const page = await device();
  await stopAtReactions(page);
  const scripted = await beginForTen(page, await device());
  await stage(page, "Put them down", "looking at the cards", auditFully);
  await putDown(scripted, 1, RIVALS);
  const hand = await phone.lookAndPutDown(page);
  await expect(phone.fearCard(page, 1)).toBeVisible();
  await stage(page, "Not mine", "choosing a reaction", auditFully);
  await phone.reactTruly(page, hand, 1);
  await audit(page, "waiting for the others");
  await rivalsReact(scripted);
  await expect(seats(page).locator(".figure[role=img]:not([aria-label$='chosen.'])")).toHaveCount(
    10,
  );
  await expectFits(page, "the reactions");
});

test("tour: Fearz! for ten with a screen each, guessing", async ({ device }) => {
  const page = await device();
  const scripted = await beginForTen(page, page);
  await putDown(scripted, 1, RIVALS);
  await phone.reactTruly(page, await phone.lookAndPutDown(page), 1);
  await rivalsReact(scripted);
  await expect(phone.fearCard(page, 2)).toBeVisible();
  await guess(scripted, 4, 0, false);
  await expect(phone.picture(page, /must wait/)).toBeVisible();
  await expectFits(page, "a wrong guess");
  await button(page, "Memory helper").click();
  await phone.switchOn(page, "Remember for me");
  await auditEverySize(page, "the memory helper");
  await button(page, "Close").click();
  await phone.rival(page, 0).click();
  await auditEverySize(page, "guessing");
  await phone
    .picker(page)
    .getByRole("button", { name: await monsterOf(scripted, 0) })
    .click();
  await stage(page, "Guess!", "confirming a guess", expectFits);
  await button(page, "Guess!").click();
  await stage(page, "Next round", "the cards revealed", auditFully);
  await auditSheet(page, "Look back", auditEverySize);
});

test("tour: Fearz! for ten with a TV, to the winner", async ({ device }) => {
  const [tv, page] = [await device({ viewport: { width: 1280, height: 720 } }), await device()];
  const code = await openScreen(tv, "fearz");
  await joinRoom(page, code, NAMES[0]);
  const scripted: ScriptedFearz = await ScriptedRoom.of([page]);
  await scripted.sit(...NAMES.slice(1));
  await keepPresent(page, scripted, 0);
  await auditEverySize(tv, "the TV's lobby");
  await startGame(tv, page);
  await putDown(scripted, 1, EVERYONE);
  await guess(scripted, 1, 4, false);
  await expect(phone.picture(tv, /must wait/)).toBeVisible();
  await auditEverySize(tv, "the TV, after a wrong guess");
  await auditEverySize(page, "a phone beside the TV");
  await guess(scripted, 0, 1, true);
  await stage(tv, "Next round", "the TV's reveal");
  for (const round of [2, 3]) {
    await scripted.play(0, { type: "deal", round: round - 1 });
    await putDown(scripted, round, EVERYONE);
    await guess(scripted, 0, round, true);
  }
  await button(page, "See who won").click();
  await winnerHeading(page);
  await expectFits(page, "the winner of ten");
});

test("tour: Fearz! on a video call, and against nine computers", async ({ device }) => {
  const page = await device();
  const call = await open(page, { mode: "video_call", pace: 10 });
  await call.sit(...NAMES.slice(0, 2));
  await keepPresent(page, call, 1);
  await call.show(page, 1);
  await expect(seats(page)).toHaveCount(2);
  await call.start();
  await putDown(call, 1, [0, 1]);
  await button(page, "Pause").click();
  await stage(page, "Carry on", "a video call, paused");

  const alone = await open(page, { scream: true });
  await alone.sit(NAMES[0]);
  for (const _ of RIVALS) await alone.send(0, { type: "add_computer", level: "master" });
  await alone.show(page, 0);
  await stage(page, "Start", "the lobby of nine computers", expectFits);
  await startGame(page);
  await stage(page, "Put it down", "nine computers", expectFits);
});

test("tour: Fearz! for ten round a tablet", async ({ device }) => {
  const page = await device(tablet.TABLET);
  const scripted = await shareDevice(page, "fearz", "tablet_only", NAMES);
  await stage(page, "Start", "the tablet's lobby");
  await startGame(page);
  await stage(page, "Hold to look", "passing the tablet");
  // A key stays down while the window changes size.
  await expect(button(page, "Hold to look")).toBeEnabled();
  await button(page, "Hold to look").focus();
  await page.keyboard.down("Space");
  const { monster } = await phone.readHand(page);
  await expect(page.getByText("Now let go")).toBeVisible();
  await stage(page, "Hold to look", "holding to look");
  for (const seat of EVERYONE)
    await scripted.send(0, { type: "play", game: 1, seat, move: { type: "ready", round: 1 } });
  await page.keyboard.up("Space");
  await stage(page, "Turn the next card", "the table", auditFully);
  await tablet.place(page, 1).click();
  await stage(page, "Cancel", "whose monster", expectFits);
  await tablet.place(page, 0).click();
  await stage(page, monster, "naming a monster");
  await phone.nameMonster(page, monster);
  await stage(page, "Next round", "the end of a round");
});

test("tour: Fearz! for ten with printed cards", async ({ device }) => {
  const page = await device(tablet.TABLET);
  await shareDevice(page, "fearz", "cards_and_tablet", NAMES);
  await startGame(page);
  await stage(page, "We are ready", "dealing printed cards");
  await button(page, "We are ready").click();
  for (const seat of [0, 1]) await tablet.place(page, seat).click();
  await stage(page, "Wrong", "right or wrong");
  await button(page, "Wrong").click();
  await stage(page, "Play on", "a wrong guess");
});
