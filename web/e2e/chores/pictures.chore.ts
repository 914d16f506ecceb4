// The README's picture: `cargo xtask pictures`.
import type { Page } from "@playwright/test";
import type { Choice, FearzMove, FearzView } from "../../src/wire/generated.ts";
import { fearCard } from "../players/fearz.ts";
import { monsterOf, putDown } from "../players/rivals.ts";
import { askPicture } from "../players/whos-who.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, playComputer } from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { stopAtReactions } from "../support/stop-at-reactions.ts";
import { keepPresent } from "../tour/party.ts";

const NAMES = ["Ana", "Ben", "Cleo", "Dev"];
const CHOICES: Choice[] = ["laugh", "pass", "tongue", "shiver"];

async function shot(page: Page): Promise<string> {
  await page.evaluate(() => document.fonts.ready);
  return (await page.screenshot({ animations: "disabled" })).toString("base64");
}

test("four phones side by side", async ({ device, browser }) => {
  const [fearz, who] = [await device(), await device()];
  await expect(fearz.getByRole("link", { name: /^Fearz!/ })).toBeVisible();
  const shots = [await shot(fearz)];

  const room = await ScriptedRoom.begin<FearzView, FearzMove>([fearz], "fearz", NAMES, {
    look_again: false,
  });
  await stopAtReactions(fearz);
  await keepPresent(await device(), room, 0);
  await putDown(room, 1, [...NAMES.keys()]);
  await expect(fearCard(fearz, 1)).toBeVisible();
  for (const [seat, choice] of CHOICES.entries())
    await room.play(seat, { type: "react", round: 1, turned: 1, choice });
  await expect(fearz.locator(".fearz-showing")).toBeVisible();
  shots.push(await shot(fearz));

  const tale = await device();
  const other = await ScriptedRoom.begin<FearzView, FearzMove>([tale], "fearz", NAMES.slice(0, 3));
  await keepPresent(tale, other, 0);
  await putDown(other, 1, [0, 1, 2]);
  await other.play(0, { type: "guess", round: 1, seat: 2, monster: await monsterOf(other, 2) });
  await expect(button(tale, "Next round")).toBeVisible();
  shots.push(await shot(tale));

  await playComputer(who, "whos-who");
  await askPicture(who, "Glasses");
  await expect(button(who, "Ask")).toBeHidden();
  await expect(button(who, "Ask")).toBeEnabled();
  shots.push(await shot(who));

  const sheet = await browser.newPage({ viewport: { width: 1264, height: 549 } });
  const phone = "width:300px;border:3px solid #2b2140;border-radius:22px";
  const phones = shots.map((png) => `<img style="${phone}" src="data:image/png;base64,${png}">`);
  await sheet.setContent(`<body style="display:flex;gap:10px;margin:5px">${phones.join("")}`);
  await sheet.screenshot({ path: "../docs/screenshot.png", omitBackground: true });
});
