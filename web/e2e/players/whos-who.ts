import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "../support/rooms.ts";

export const END = /^(Next round|See who won)$/;

export function flaps(page: Page, closed?: boolean): Locator {
  return page.getByRole("list", { name: "Your flaps" }).getByRole("button", { pressed: closed });
}

export function flap(page: Page, name: string): Locator {
  return flaps(page).and(page.getByRole("button", { name: new RegExp(`^${name}:`) }));
}

export function ownCard(page: Page): Locator {
  return page.getByRole("img", { name: /^Your card is/ });
}

export function news(page: Page): Locator {
  return page.getByRole("region", { name: "Latest questions" });
}

export type Described = { name: string; traits: string[] };

function described(label: string | null): Described {
  const [name = "", traits = ""] = (label ?? "").replace("Your card is ", "").split(": ");
  return { name, traits: traits.split(", ") };
}

export async function cardOf(page: Page): Promise<Described> {
  return described(await ownCard(page).getAttribute("aria-label"));
}

export async function openFaces(page: Page): Promise<Described[]> {
  await expect(flaps(page)).toHaveCount(18);
  const labels = await flaps(page, false).evaluateAll((all) => all.map((one) => one.ariaLabel));
  return labels.map(described);
}

export async function askPicture(page: Page, picture: string): Promise<void> {
  await button(page, "Ask").click();
  await button(page, picture).click();
  await button(page, "Ask it!").click();
}

export async function askFaces(page: Page, names: string[]): Promise<void> {
  await button(page, "Pick faces").click();
  for (const name of names) await flap(page, name).click();
  await button(page, "Is it one of these?").click();
}

export async function askWords(page: Page, words: string): Promise<void> {
  await button(page, "Own words").click();
  await page.getByRole("textbox", { name: "Your question" }).fill(words);
  await button(page, "Ask it!").click();
}

export async function call(page: Page, name: string | RegExp): Promise<void> {
  await button(page, name).click();
  await button(page, "Yes, call!").click();
}

/** The picture that comes nearest to halving the open flaps. */
export async function bestPicture(page: Page): Promise<string> {
  const faces = await openFaces(page);
  const miss = (trait: string) =>
    Math.abs(faces.filter((face) => face.traits.includes(trait)).length - faces.length / 2);
  return faces.flatMap((face) => face.traits).reduce((a, b) => (miss(b) < miss(a) ? b : a));
}

export async function setTarget(host: Page, wins: number): Promise<void> {
  const radio = host
    .getByRole("group", { name: "Wins to take the match" })
    .getByRole("radio", { name: String(wins) });
  await radio.click();
  await expect(radio).toBeChecked();
}

export async function closeAllBut(page: Page, name: string): Promise<void> {
  await expect(flap(page, name)).toHaveAttribute("aria-pressed", "false");
  // All in one go, since seventeen real taps are slow and show no more than three do.
  await flaps(page, false).evaluateAll((all, name) => {
    for (const one of all) if (!one.ariaLabel?.startsWith(`${name}:`)) (one as HTMLElement).click();
  }, name);
  await expect(flaps(page, false)).toHaveCount(1);
}

/** Opens the look back, as far as its figures. */
export async function showFigures(page: Page): Promise<void> {
  await button(page, "Look back").click();
  await button(page, "Show the numbers").click();
}
