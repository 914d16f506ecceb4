import { expect, type Locator, type Page } from "@playwright/test";
import type { Kind } from "../../src/wire/generated.ts";

const BOXES: Record<Kind, RegExp> = { fearz: /^Fearz!/, "whos-who": /^Who’s Who/ };

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** The lobby's players, by seat. */
export function seats(page: Page): Locator {
  return page.getByRole("list", { name: "Players" }).getByRole("listitem");
}

export function roomCode(page: Page): string {
  return new URL(page.url()).hash.slice(2);
}

export async function expectGame(page: Page): Promise<void> {
  await expect(button(page, "Menu")).toBeVisible();
}

/** From the first page to a running game against the computer. Gives the room's code. */
export async function playComputer(page: Page, kind: Kind): Promise<string> {
  await page.getByRole("link", { name: BOXES[kind] }).click();
  await button(page, "Play the computer").click();
  await expectGame(page);
  return roomCode(page);
}

/** From the first page to a seat in a new lobby. Gives the room's code. */
export async function openRoom(page: Page, kind: Kind, name?: string): Promise<string> {
  await page.getByRole("link", { name: BOXES[kind] }).click();
  await button(page, "Invite friends").click();
  await expect(seats(page)).toHaveCount(1);
  if (name !== undefined) await rename(page, name);
  return roomCode(page);
}

export async function rename(page: Page, name: string): Promise<void> {
  await button(page, "Change your name and animal").click();
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Follows the room's link and takes the next seat. */
export async function joinRoom(page: Page, code: string, name = ""): Promise<void> {
  await page.goto(`./#/${code}`);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Join").click();
  await expect(button(page, "Change your name and animal")).toBeVisible();
}

/** Follows the link of a room that is full or playing. */
export async function watchRoom(page: Page, code: string): Promise<void> {
  await page.goto(`./#/${code}`);
  await button(page, "Watch").click();
}

export async function addComputer(host: Page): Promise<void> {
  const before = await seats(host).count();
  await button(host, "Add a computer player").click();
  await expect(seats(host)).toHaveCount(before + 1);
}

export async function startGame(host: Page, ...others: Page[]): Promise<void> {
  await button(host, "Start").click();
  for (const page of [host, ...others]) await expectGame(page);
}

/** Waits for the winner's screen and gives its heading, such as "You win!" or "Ana wins!". */
export async function winnerHeading(page: Page): Promise<string> {
  const heading = page.locator(".winner h1");
  await expect(heading).toBeVisible();
  return (await heading.innerText()).replace(/[\u2068\u2069]/g, "");
}
