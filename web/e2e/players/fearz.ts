import { expect, type Locator, type Page } from "@playwright/test";
import type { FearzMove, FearzView } from "../../src/wire/generated.ts";
import { button, seats } from "../support/rooms.ts";
import type { ScriptedRoom } from "../support/scripted-room.ts";

/** By the names on the cards. */
export type Hand = { monster: string; reaction: string };

export function picture(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("img", { name, exact: true });
}

export function secretCards(within: Page | Locator): Locator {
  return picture(within, /^(Monster|Reaction) card: /);
}

export function fearCard(within: Page | Locator, turned: number): Locator {
  return picture(within, new RegExp(`^Fear card ${turned}: `));
}

export function revealed(page: Page): Locator {
  return page.getByRole("list", { name: "Everyone’s cards" }).getByRole("listitem");
}

/** What a picture's name lists after its colon. */
export async function listed(image: Locator): Promise<string[]> {
  const name = (await image.getAttribute("aria-label")) ?? "";
  return name.replace(/^.*: |[\u2068\u2069]/g, "").split(/, | and /);
}

/** The cards that are face up. */
export async function readHand(within: Page | Locator): Promise<Hand> {
  const [monster = ""] = await listed(picture(within, /^Monster card: /));
  const card = picture(within, /^Reaction card: /);
  const [reaction = "Scream"] = (await card.count()) ? await listed(card) : [];
  return { monster, reaction };
}

export async function lookAndPutDown(page: Page): Promise<Hand> {
  const hand = await readHand(page.getByRole("region", { name: "Your cards" }));
  await button(page, /^Put (them|it) down$/).click();
  await expect(secretCards(page)).toHaveCount(0);
  return hand;
}

export async function peek(page: Page): Promise<Hand> {
  await button(page, "Hold to see your cards").hover();
  await page.mouse.down();
  const hand = await readHand(page);
  await page.mouse.up();
  await expect(secretCards(page)).toHaveCount(0);
  return hand;
}

/** The name of the button that is the truth about this Fear card. */
export async function trueChoice(page: Page, hand: Hand, turned: number): Promise<string> {
  const shown = await listed(fearCard(page, turned));
  return shown.includes(hand.monster) ? hand.reaction : "Not mine";
}

export async function reactTruly(page: Page, hand: Hand, turned: number): Promise<string> {
  const choice = await trueChoice(page, hand, turned);
  await button(page, choice).click();
  return choice;
}

export function rival(page: Page, seat: number): Locator {
  return seats(page)
    .nth(seat)
    .getByRole("button", { name: /^Guess .*’s monster$/ });
}

export function picker(page: Page): Locator {
  return page.getByRole("dialog", { name: /^Which monster scares/ });
}

/** With the picker open. */
export async function nameMonster(page: Page, monster: string): Promise<void> {
  await picker(page).getByRole("button", { name: monster }).click();
  await button(page, "Guess!").click();
}

export async function guess(page: Page, seat: number, monster: string): Promise<void> {
  await rival(page, seat).click();
  await nameMonster(page, monster);
}

/** Plays a round without any screen, dealing it if need be: `by` finds the monster of `seat`. */
export async function skipRound(
  scripted: ScriptedRoom<FearzView, FearzMove>,
  by: number,
  seat: number,
): Promise<void> {
  const last = await scripted.view(by);
  if (last.stage === "between") await scripted.play(by, { type: "deal", round: last.round });
  const { round, players, me } = await scripted.view(seat);
  if (!me?.hand) throw new Error(`Seat ${seat} has no cards.`);
  for (const [other, { ready }] of players.entries())
    if (!ready) await scripted.play(other, { type: "ready", round });
  await scripted.play(by, { type: "guess", round, seat, monster: me.hand.monster });
}

export async function expectPoints(places: Locator, points: readonly number[]): Promise<void> {
  await expect(places).toHaveCount(points.length);
  for (const [seat, count] of points.entries())
    await expect(picture(places.nth(seat), /^\d points?$/)).toHaveAccessibleName(
      count === 1 ? "1 point" : `${count} points`,
    );
}

export async function switchOn(page: Page, name: string): Promise<void> {
  await page.getByRole("switch", { name }).click();
  await expect(page.getByRole("switch", { name })).toBeChecked();
}

/** Nothing scrolls, every button and picture is on the screen, and a finger fits each button. */
export async function expectFit(page: Page): Promise<void> {
  const faults = (): Promise<string[]> =>
    page.evaluate(() => {
      const root = document.documentElement;
      const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
      const sizeFaults = [...document.querySelectorAll("main button, main [role=img]")].filter(
        (element) => {
          const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
          const least = element.matches("button") ? 44 : 20;
          const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          return outside || Math.round(Math.min(width, height)) < least;
        },
      );
      return [...(scrolls ? [root] : []), ...sizeFaults].map(({ outerHTML }) =>
        outerHTML.slice(0, 120),
      );
    });
  await expect.poll(faults).toEqual([]);
}
