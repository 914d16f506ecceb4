import type { Page } from "@playwright/test";
import {
  expectPoints,
  fearCard,
  guess,
  type Hand,
  listed,
  lookAndPutDown,
  nameMonster,
  peek,
  picker,
  picture,
  reactTruly,
  readHand,
  revealed,
  rival,
  secretCards,
  skipRound,
  trueChoice,
} from "../players/fearz.ts";
import type { ScriptedFearz } from "../players/rivals.ts";
import { expect, test } from "../support/fixtures.ts";
import { replaySaved } from "../support/record.ts";
import { button, seats, winnerHeading } from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { expectSeen, watchFor } from "../support/visibility.ts";

const NAMES = ["Ana", "Ben", "Cy"];

/** Everyone reacts truly, and the first page sees it. Gives whether anyone got a fright. */
async function playCard(pages: Page[], hands: Hand[], turned: number): Promise<boolean> {
  await expect(fearCard(pages[0], turned)).toBeVisible();
  const seen = await watchFor(pages[0], "[aria-label=Players] [role=img]");
  const choices = await Promise.all(
    pages.map((page, seat) => reactTruly(page, hands[seat], turned)),
  );
  for (const [seat, choice] of choices.entries()) {
    const deed = choice === "Not mine" ? "stays calm" : choice;
    await expectSeen(seen, new RegExp(`^.${NAMES[seat]}. .*${deed}`, "i"));
  }
  return choices.some((choice) => choice !== "Not mine");
}

test("three friends play a whole game, through a kill -9", async ({ device, server }) => {
  test.setTimeout(180_000);
  const pages = [await device(), await device(), await device()];
  const [ana, ben, cy] = pages;
  const scripted: ScriptedFearz = await ScriptedRoom.begin(pages, "fearz", NAMES);
  let loads = 0;
  for (const page of pages) page.on("load", () => loads++);

  const hands = [await lookAndPutDown(ana), await lookAndPutDown(ben)];
  await expect(picture(ana, /still looking/)).toHaveAccessibleName(/Cy/);
  hands.push(await lookAndPutDown(cy));

  await test.step("a false reaction bounces back, to its player alone", async () => {
    const truth = await trueChoice(ana, hands[0], 1);
    const told = await watchFor(ana, "main *");
    await button(ana, truth === "Not mine" ? hands[0].reaction : "Not mine").click();
    await expectSeen(told, /^Look again!/);
    await expect(ben.getByText(/^Look again!/)).toHaveCount(0);
    await expect(picture(ben, /has chosen/)).toHaveCount(0);
  });

  let turned = 1;
  await test.step("reactions play for all, and the picker stays put meanwhile", async () => {
    while (!(await playCard(pages, hands, turned++)));
    await rival(ben, 2).click();
    const box = await picker(ben).boundingBox();
    await reactTruly(ana, hands[0], turned);
    await expect(picture(ben, /has chosen/)).toHaveAccessibleName(/Ana/);
    expect(await picker(ben).boundingBox()).toEqual(box);
  });

  await test.step("a wrong guess costs a point and a wait", async () => {
    await nameMonster(ben, hands[0].monster);
    for (const page of pages) {
      await expect(picture(page, /must wait/)).toHaveAccessibleName(/Ben/);
      await expectPoints(seats(page), [2, 1, 2]);
    }
    for (const page of [ana, cy])
      await expect(page.getByRole("main").getByText(/^No, .Ben/)).toContainText(hands[0].monster);
    await rival(ben, 0).click();
    await expect(ben.getByRole("main").getByText("You can guess after someone")).toBeVisible();
    await expect(picker(ben)).toHaveCount(0);
  });

  await test.step("after a kill -9 the round goes on where it was", async () => {
    const shown = await listed(fearCard(ana, turned));
    await server.kill9();
    for (const page of pages) await expect(page.getByText("Reconnecting…")).toBeVisible();
    await server.restart();
    for (const [seat, page] of pages.entries()) {
      await expect(page.getByText("Reconnecting…")).toBeHidden();
      expect(await peek(page)).toEqual(hands[seat]);
      expect(await listed(fearCard(page, turned))).toEqual(shown);
      await expectPoints(seats(page), [2, 1, 2]);
      await expect(picture(page, /must wait/)).toHaveAccessibleName(/Ben/);
    }
    await reactTruly(ben, hands[1], turned);
    await reactTruly(cy, hands[2], turned);
    await expect(fearCard(ana, turned + 1)).toBeVisible();
    await expect(fearCard(ana, turned)).toHaveCount(0);
  });

  await test.step("another's guess ends the wait, and a right one the round", async () => {
    await guess(cy, 0, hands[1].monster);
    await expect(picture(ben, /must wait/)).toHaveAccessibleName(/Cy/);
    await guess(ben, 0, hands[0].monster);
    for (const page of pages) await expectPoints(revealed(page), [3, 2, 1]);
    await expect(cy.getByRole("heading", { name: /^.Ben. found .Ana.’s monster/ })).toBeVisible();
  });

  await test.step("one player's deal does not take the reveal from the others", async () => {
    await button(ana, "Next round").click();
    await lookAndPutDown(ana);
    for (const [seat, hand] of hands.entries())
      expect(await readHand(revealed(cy).nth(seat))).toEqual(hand);
    await button(cy, "Next round").click();
    await lookAndPutDown(cy);
  });

  await skipRound(scripted, 0, 2);
  await expectPoints(revealed(ana), [4, 2, 2]);
  await skipRound(scripted, 0, 1);
  await expectPoints(revealed(ana), [5, 3, 2]);
  await Promise.all(pages.map((page) => button(page, "See who won").click()));
  expect(await winnerHeading(ana)).toBe("You win!");
  expect(await winnerHeading(cy)).toBe("Ana wins!");
  expect(await replaySaved(ben)).toMatchObject({ scores: [5, 3, 2], winner: 0, refused: [] });

  await button(ana, "Rematch").click();
  for (const page of [ben, cy]) await button(page, "Join the next game").click();
  for (const page of pages) {
    await expectPoints(seats(page), [2, 2, 2]);
    await expect(secretCards(page)).toHaveCount(2);
  }
  expect(loads).toBe(0);
});
