import type { Page } from "@playwright/test";
import { HOLDING_MS, LOOKING_MS } from "../../src/games/fearz/tablet/use-one-hold.ts";
import { expectPoints, switchOn } from "../players/fearz.ts";
import {
  anotherMonster,
  expectFit,
  expectNoSecret,
  fearCard,
  guess,
  hold,
  holdsHand,
  listen,
  passRound,
  passTo,
  place,
  secretCards,
  TABLET,
  takeTurn,
} from "../players/fearz-tablet.ts";
import { expect, test } from "../support/fixtures.ts";
import { replaySaved } from "../support/record.ts";
import { button, openSharedDevice, seats, startGame, winnerHeading } from "../support/rooms.ts";

/** Runs in the page, where no wait of this length ever ends. */
function endless(milliseconds: number): string {
  return `{
    const start = setTimeout;
    window.setTimeout = (action, wait, ...rest) => (wait === ${milliseconds} ? 0 : start(action, wait, ...rest));
  }`;
}

/** A verdict leaves by itself after a few seconds, which a slow machine may need to read it. */
async function holdNotices(page: Page): Promise<void> {
  await page.addInitScript(endless(4600));
  await page.reload();
}

async function undo(page: Page): Promise<void> {
  await button(page, /^Undo/).click();
  await button(page, "Take it back").click();
}

test("tablet only: a whole game, through reloads", async ({ device }) => {
  const page = await device(TABLET);
  await holdNotices(page);
  const names = ["Ana", "Ben"];
  await openSharedDevice(page, "fearz", "tablet_only", names);
  await startGame(page);
  const ana = await takeTurn(page, "Ana");
  await expect(page.getByRole("heading", { name: /Pass to .Ben/ })).toBeVisible();
  await page.reload();
  const [ben] = await passRound(page, ["Ben"]);

  await expect(fearCard(page, 1)).toBeVisible();
  await button(page, "Turn the next card").click();
  await expect(fearCard(page, 2)).toBeVisible();
  await guess(page, 1, 0, anotherMonster(ana));
  await expect(page.getByRole("dialog", { name: /^No, .Ben/ })).toBeVisible();
  await page.reload();
  await expect(fearCard(page, 2)).toBeVisible();
  await expectPoints(seats(page), [2, 1]);

  await expect(place(page, 1)).toHaveAccessibleName(/must wait/);
  await place(page, 1).click();
  await expect(page.getByRole("dialog", { name: /^Wait until/ })).toBeVisible();
  await button(page, "Play on").click();

  await button(page, "Peek").click();
  await place(page, 1).click();
  await expect(page.getByText("Everyone else, look away!")).toBeVisible();
  await expect(secretCards(page)).toHaveCount(0);
  expect(await hold(page)).toBe(ben);
  await page.mouse.up();
  await button(page, "Play on").click();

  await guess(page, 0, 1, ben);
  await expect(secretCards(page)).toHaveCount(4);
  await page.reload();
  for (const _ of [2, 3]) {
    await button(page, "Next round").click();
    await guess(page, 0, 1, (await passRound(page, names))[1]);
  }
  await button(page, "See who won").click();
  expect(await winnerHeading(page)).toBe("Ana wins!");
  await expect(button(page, /^Undo/)).toHaveCount(0);
  expect(await replaySaved(page)).toMatchObject({ scores: [5, 4], winner: 0, refused: [] });
});

test("tablet only: a secret is there only while it is held", async ({ device }) => {
  const page = await device(TABLET);
  const frames = listen(page);
  await openSharedDevice(page, "fearz", "tablet_only", ["Ana", "Ben"]);
  await switchOn(page, "No peeking");
  await startGame(page);
  await expect(button(page, "Hold to look")).toBeEnabled();
  // A tap is a press that ends before it has become a hold.
  await page.evaluate(endless(HOLDING_MS));
  await button(page, "Hold to look").dblclick();
  await page.reload();
  await expect(passTo(page, "Ana")).toBeVisible();
  // Every look is then only a glimpse, which does not pass the device on.
  await page.evaluate(endless(LOOKING_MS));
  await expectNoSecret(page);
  expect(frames.filter(holdsHand)).toEqual([]);

  for (const event of ["blur", "pagehide"]) {
    await hold(page);
    await page.evaluate((type) => dispatchEvent(new Event(type)), event);
    await expectNoSecret(page);
    await page.mouse.up();
  }
  const { x, y } = await button(page, "Hold to look").boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 50, y: y + 30 }],
  });
  await expect(secretCards(page)).toHaveCount(2);
  await touch.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await expectNoSecret(page);

  await button(page, "Hold to look").focus();
  await page.keyboard.down("Space");
  await expect(secretCards(page)).toHaveCount(2);
  await page.keyboard.up("Space");
  await expectNoSecret(page);
  expect(frames.some(holdsHand)).toBe(true);

  await hold(page);
  frames.length = 0;
  await page.reload();
  await page.mouse.up();
  await expect(passTo(page, "Ana")).toBeVisible();
  await expectNoSecret(page);
  expect(frames.filter(holdsHand)).toEqual([]);

  await hold(page);
  await expect(page.getByText("Now let go")).toBeVisible();
  // Its words stay, or the guard against stray taps would stop a finger that had slipped.
  const anasSide = await button(page, "Hold to look").boundingBox();
  frames.length = 0;
  await page.mouse.up();
  await expect(passTo(page, "Ben")).toBeVisible();
  await expectNoSecret(page);
  const bensSide = await button(page, "Hold to look").boundingBox();
  expect(bensSide.x).toBeGreaterThan(anasSide.x + anasSide.width);
  await page.goBack();
  await expectNoSecret(page);
  await page.goForward();
  await expect(passTo(page, "Ben")).toBeVisible();
  await expectNoSecret(page);
  expect(frames.length).toBeGreaterThan(0);
  expect(frames.filter(holdsHand)).toEqual([]);

  // Ben is skipped before he has looked, so he alone may look once more.
  await button(page, "Menu").click();
  await button(page, "Host controls").click();
  await button(page, "Skip").and(page.locator(":enabled")).click();
  await button(page, "Close").click();
  await button(page, "Peek").click();
  await place(page, 0).click();
  await expect(button(page, "Hold to look")).toHaveCount(0);
  // Whoever taps his place while he is out of the room can leave again, and he keeps his look.
  await place(page, 1).click();
  await button(page, "Play on").click();
  await button(page, "Peek").click();
  await place(page, 1).click();
  await hold(page);
  await page.mouse.up();
  await button(page, "Play on").click();
  await expect(seats(page)).toHaveCount(2);
  await expect(button(page, "Peek")).toHaveCount(0);
});

test("cards and tablet: a whole game of screams, with mis-taps undone", async ({ device }) => {
  const page = await device(TABLET);
  await openSharedDevice(page, "fearz", "cards_and_tablet", ["Ana", "Ben", "Cy", "Di"]);
  await switchOn(page, "Everyone screams");
  await switchOn(page, "Easy game");
  await startGame(page);
  await expect(page.getByText("One Monster for everyone")).toBeVisible();
  await expect(page.getByRole("figure").getByRole("img")).toHaveCount(6);
  await page.reload();
  await button(page, "We are ready").click();

  await guess(page, 1, 2, "Wrong");
  await expectPoints(seats(page), [2, 1, 2, 2]);
  await expect(place(page, 1)).toHaveAccessibleName(/must wait/);
  await undo(page);
  await expectPoints(seats(page), [2, 2, 2, 2]);
  await expect(place(page, 1)).not.toHaveAccessibleName(/must wait/);

  await guess(page, 3, 2, "Right");
  await expect(button(page, "Next round")).toBeVisible();
  await page.reload();
  await undo(page);
  await expectPoints(seats(page), [2, 2, 2, 2]);

  for (const rival of [1, 2]) {
    await guess(page, 0, rival, "Right");
    await button(page, "Next round").click();
    await button(page, "We are ready").click();
  }
  await guess(page, 0, 3, "Right");
  await button(page, "See who won").click();
  expect(await winnerHeading(page)).toBe("Ana wins!");
  await undo(page);
  await expectPoints(seats(page), [4, 3, 3, 2]);

  await guess(page, 1, 0, "Right");
  await button(page, "See who won").click();
  expect(await replaySaved(page)).toMatchObject({ scores: [5, 4, 3, 2], winner: 0, refused: [] });
});

test("at a pace, the card holds still for a guess and a pause, and for nothing else", async ({
  device,
}) => {
  const page = await device(TABLET);
  await openSharedDevice(page, "fearz", "cards_and_tablet", ["Ana", "Ben"]);
  await page.getByRole("radio", { name: "10 seconds" }).click();
  await expect(page.getByRole("radio", { name: "10 seconds" })).toBeChecked();
  await startGame(page);
  await button(page, "We are ready").click();
  // The countdown runs only while the room says that the card is not held.
  const countdown = page.locator(".tablet-clock > *");
  const expectRunning = () => expect(countdown).toHaveCount(1);
  const expectHeld = () => expect(countdown).toHaveCount(0);
  await expectRunning();

  await test.step("a guess holds it until it is cancelled, or the page is reloaded", async () => {
    for (const end of [() => button(page, "Cancel").click(), () => page.reload()]) {
      await place(page, 0).click();
      await expectHeld();
      await end();
      await expectRunning();
    }
  });

  await test.step("Undo lets it go", async () => {
    for (const verdict of ["Wrong", "Right"]) {
      await guess(page, 0, 1, verdict);
      await button(page, "Undo").click();
      await expect(page.getByRole("dialog", { name: "Take this guess back?" })).toContainText(
        "Ana",
      );
      await button(page, "Take it back").click();
      await expectPoints(seats(page), [2, 2]);
      await expectRunning();
    }
  });

  await test.step("the players' own pause outlasts all of these", async () => {
    await button(page, "Pause").click();
    await expectHeld();
    await place(page, 0).click();
    await button(page, "Cancel").click();
    await place(page, 0).click();
    await page.reload();
    await guess(page, 0, 1, "Right");
    await undo(page);
    await expectPoints(seats(page), [2, 2]);
    // The room answers in order, so whatever the page sent as it came back has acted by then.
    const turned = page.locator("[aria-label='Turn the next card']");
    const before = await turned.getAttribute("data-about");
    await turned.click();
    await expect(turned).not.toHaveAttribute("data-about", String(before));
    await button(page, "Resume").click();
    await expectRunning();
  });
});

test("ten places fit round a tablet and a phone", async ({ device }) => {
  const page = await device(TABLET);
  await holdNotices(page);
  const names = "Ana Benjamin Cy Di Eleonora Finn Gus Hana Ivo Jo".split(" ");
  await openSharedDevice(page, "fearz", "cards_and_tablet", names);
  await page.getByRole("radio", { name: "10 seconds" }).click();
  await expect(page.getByRole("radio", { name: "10 seconds" })).toBeChecked();
  await startGame(page);
  await button(page, "We are ready").click();
  await guess(page, 1, 2, "Wrong");
  await button(page, "Play on").click();
  await expect(seats(page)).toHaveCount(10);
  for (const [width, height] of [
    [820, 1180],
    [1180, 820],
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expectFit(page);
  }
});
