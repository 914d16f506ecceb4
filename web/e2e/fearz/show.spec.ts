import type { Page } from "@playwright/test";
import type { FearzMove, FearzView } from "../../src/wire/generated.ts";
import { fearCard, listed, lookAndPutDown, reactTruly, revealed, rival } from "../players/fearz.ts";
import { monsterOf, putDown } from "../players/rivals.ts";
import { expect, MOVING, test } from "../support/fixtures.ts";
import { addComputer, button, openRoom, seats, startGame } from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { stopAtReactions } from "../support/stop-at-reactions.ts";

const poses = (page: Page, within: string) =>
  page.locator(`${within} .figure`).evaluateAll((all) => all.map((one) => one.dataset.pose));

test("reactions take the buttons' space, and a lone player can go on at once", async ({
  device,
}) => {
  const page = await device();
  const sent = await stopAtReactions(page);
  await openRoom(page, "fearz");
  await addComputer(page);
  await startGame(page);
  const hand = await lookAndPutDown(page);
  await expect(fearCard(page, 1)).toBeVisible();
  await expect(button(page, "Next card")).toHaveCount(0);
  const before = await rival(page, 1).boundingBox();
  const choice = await reactTruly(page, hand, 1);

  await expect(button(page, "Next card")).toBeVisible();
  expect((await poses(page, ".fearz-seat-mine"))[0]).toBe(
    choice === "Not mine" ? "pass" : choice.toLowerCase(),
  );
  expect((await rival(page, 1).boundingBox()).height).toBeGreaterThan(1.5 * before.height);
  await button(page, "Next card").click();
  await expect.poll(() => sent.at(-1)?.move).toEqual({ type: "hurry", round: 1, turned: 1 });
});

test("a guess is played out with transforms and opacity alone, and holds up no tap", async ({
  device,
}) => {
  const page = await device(MOVING);
  const room = await ScriptedRoom.begin<FearzView, FearzMove>([page], "fearz", [
    "Ana",
    "Ben",
    "Cleo",
  ]);
  await page.evaluate(() => {
    window.animated = new Set();
    window.acted = [];
    addEventListener("animationstart", ({ target }) => {
      for (const { effect } of target.getAnimations())
        for (const name of effect.getKeyframes().flatMap(Object.keys)) animated.add(name);
    });
    new MutationObserver(() => {
      const now = [...document.querySelectorAll(".guess-scene .figure")]
        .map((one) => one.dataset.pose)
        .join();
      if (now && now !== acted.at(-1)) acted.push(now);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
  });
  await putDown(room, 1, [1, 2]);
  const hand = await lookAndPutDown(page);
  await expect(fearCard(page, 1)).toBeVisible();
  await room.play(1, { type: "guess", round: 1, seat: 2, monster: await monsterOf(room, 1) });
  await reactTruly(page, hand, 1);
  await expect.poll(() => page.evaluate("acted")).toContain("shrug,shrug");

  await room.play(2, { type: "guess", round: 1, seat: 1, monster: await monsterOf(room, 1) });
  await expect(revealed(page)).toHaveCount(3);
  await expect(page.locator(".guess-point")).toHaveCount(2);
  expect(await page.evaluate("acted.slice(-3)")).toEqual([
    "point,worry",
    "breath,breath",
    "cheer,cheer",
  ]);
  const cheap = ["transform", "translate", "rotate", "scale", "opacity"];
  const timing = ["offset", "computedOffset", "easing", "composite"];
  const animated = await page.evaluate<string[]>("[...animated]");
  expect(animated).toContain("transform");
  expect(animated.filter((name) => ![...cheap, ...timing].includes(name))).toEqual([]);
});

test("a set's own names and pictures are on the cards, in the picker and in the verdict", async ({
  device,
}) => {
  const page = await device();
  await openRoom(page, "fearz");
  await button(page, "Change the game").click();
  await button(page, "Animals").click();
  await button(page, "On to Fearz!").click();
  const room = await ScriptedRoom.of<FearzView, FearzMove>([page]);
  await room.sit("Ben");
  await expect(seats(page)).toHaveCount(2);
  await startGame(page);
  await putDown(room, 1, [1]);
  const hand = await lookAndPutDown(page);
  const shown = await listed(fearCard(page, 1));
  await expect(fearCard(page, 1).locator("img.monster-whole")).toHaveCount(4);
  await rival(page, 1).click();
  const offered = await page.locator(".picker .pad-key").allInnerTexts();
  expect(offered[0]).toBe("Dog");
  expect(offered).toEqual(expect.arrayContaining([hand.monster, ...shown]));

  await room.play(1, { type: "guess", round: 1, seat: 0, monster: await monsterOf(room, 0) });
  await expect(page.getByRole("heading", { level: 2 })).toContainText(hand.monster);
  await expect(page.locator("main")).not.toContainText(
    /Alien|Dragon|Ghost|Mummy|Pumpkin|Skeleton|Vampire|Werewolf|Witch/,
  );
});
