import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { monsterOf, putDown, type ScriptedFearz } from "../players/rivals.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, joinRoom, seats, winnerHeading } from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";

const NAMES = ["李", "محمد", "Даша", "Zoë", "O'Neil", "👨‍👩‍👧‍👦", "<b>x</b>"];
/** Those that a page is likeliest to garble go through its form. */
const TYPED = ["محمد", "👨‍👩‍👧‍👦", "<b>x</b>"];

/** Where the letters are drawn, which need not be where their element is. */
function leftOf(within: Locator, text: string): Promise<number> {
  return within.evaluate((element, text) => {
    const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
      const at = node.textContent?.indexOf(text) ?? -1;
      if (at < 0) continue;
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + text.length);
      return range.getBoundingClientRect().left;
    }
    throw new Error(`"${text}" is not in "${element.textContent}".`);
  }, text);
}

test("three Sams get three seats and three animals", async ({ device }) => {
  const scripted = await ScriptedRoom.open(await device(), "fearz");
  await scripted.sit("Sam");
  const page = await device();
  await joinRoom(page, scripted.code, "sam ");
  await scripted.takeOver(page);
  await joinRoom(page, scripted.code, "Sam");

  await expect(seats(page)).toHaveText(["Sam", "sam", "Sam"]);
  const own = button(page, "Change your name and animal");
  await expect(seats(page).filter({ has: own })).toHaveCount(1);
  await expect(seats(page).last().filter({ has: own })).toBeVisible();
  const animals = await seats(page)
    .locator(".figure")
    .evaluateAll((all) => all.map((one) => one.getAttribute("data-animal")));
  expect(new Set(animals).size).toBe(3);
});

test("names in any script survive joining, a restart and a saved record", async ({
  device,
  server,
}) => {
  const scripted: ScriptedFearz = await ScriptedRoom.open(await device(), "fearz");
  const [guest, page] = [await device(), await device()];
  for (const name of NAMES) {
    if (TYPED.includes(name)) {
      await joinRoom(guest, scripted.code, name);
      await scripted.takeOver(guest);
    } else await scripted.sit(name);
  }
  await guest.close();
  await server.restart();
  await scripted.show(page, 0);
  await expect(seats(page).locator("bdi")).toHaveText(NAMES);

  await scripted.start();
  for (const round of [1, 2, 3]) {
    if (round > 1) await scripted.play(0, { type: "deal", round: round - 1 });
    await putDown(scripted, round, [...NAMES.keys()]);
    const seat = round + 1;
    await scripted.play(1, {
      type: "guess",
      round,
      seat,
      monster: await monsterOf(scripted, seat),
    });
  }
  await button(page, "See who won").click();
  expect(await winnerHeading(page)).toBe("محمد wins!");
  await expect(page.getByRole("listitem").locator("bdi")).toHaveText(
    [1, 2, 3, 4, 0, 5, 6].map((seat) => NAMES[seat]),
  );

  await test.step("a right-to-left name stays to the left of its score", async () => {
    const [heading, line] = [page.locator(".winner h1"), page.getByRole("listitem").first()];
    expect(await leftOf(heading, "محمد")).toBeLessThan(await leftOf(heading, "wins"));
    expect(await leftOf(line, "محمد")).toBeLessThan(await leftOf(line, "5"));
    const next = page.getByRole("listitem").nth(1);
    expect(await leftOf(line, "محمد")).toBeCloseTo(await leftOf(next, "Даша"), 0);
  });

  const saved = page.waitForEvent("download");
  await button(page, "Save this game").click();
  expect(JSON.parse(readFileSync(await (await saved).path(), "utf8")).players).toEqual(NAMES);
});
