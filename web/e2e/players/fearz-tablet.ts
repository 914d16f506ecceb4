import { expect, type Locator, type Page } from "@playwright/test";
import { button, seats } from "../support/rooms.ts";

export const TABLET = { viewport: { width: 820, height: 1180 }, reducedMotion: "reduce" } as const;

const MONSTERS = "alien dragon ghost mummy pumpkin skeleton spider vampire werewolf witch";
const REACTIONS = "clap hide laugh scratch shiver sneeze tongue wave wink yawn";
const SECRET = new RegExp(`\\b(${`${MONSTERS} ${REACTIONS}`.replaceAll(" ", "|")})\\b`, "i");

export const place = (page: Page, seat: number): Locator =>
  seats(page).nth(seat).getByRole("button");

export const secretCards = (page: Page): Locator =>
  page.getByRole("img", { name: /^(Monster|Reaction) card: / });

export const fearCard = (page: Page, turned: number): Locator =>
  page.locator(`[aria-label^="Fear card ${turned}:"]`);

export const anotherMonster = (monster: string): string =>
  monster === "Ghost" ? "Witch" : "Ghost";

/** Collects what the server sends on sockets that open from now on. */
export function listen(page: Page): string[] {
  const frames: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(String(payload))),
  );
  return frames;
}

export const holdsHand = (frame: string): boolean => /"(monster|reaction)":"/.test(frame);

export async function expectNoSecret(page: Page): Promise<void> {
  await expect(page.locator(".secret-face")).toHaveCount(0);
  expect(await page.locator("body").innerHTML()).not.toMatch(SECRET);
}

export async function hold(page: Page): Promise<string> {
  await expect(button(page, "Hold to look")).toBeEnabled();
  await button(page, "Hold to look").hover();
  await page.mouse.down();
  const label = await secretCards(page).first().getAttribute("aria-label");
  return String(label).replace("Monster card: ", "");
}

export const passTo = (page: Page, name: string): Locator =>
  page.getByRole("heading", { name: new RegExp(`^Pass to .${name}.$`) });

/** Takes the device, looks and lets go. Gives the monster. */
export async function takeTurn(page: Page, name: string): Promise<string> {
  await expect(passTo(page, name)).toBeVisible();
  const monster = await hold(page);
  await expect(page.getByText("Now let go")).toBeVisible();
  await page.mouse.up();
  return monster;
}

export async function passRound(page: Page, names: string[]): Promise<string[]> {
  const monsters: string[] = [];
  for (const name of names) monsters.push(await takeTurn(page, name));
  await button(page, "We are ready").click();
  return monsters;
}

/** `answer` is a monster, or Right or Wrong. */
export async function guess(page: Page, by: number, rival: number, answer: string): Promise<void> {
  await place(page, by).click();
  await place(page, rival).click();
  await button(page, answer).click();
  if (answer !== "Right" && answer !== "Wrong") await button(page, "Guess!").click();
}

/** Every place is on the screen, big enough to tap, and clear of the others and of the middle. */
export async function expectFit(page: Page): Promise<void> {
  const faults = (): Promise<string[]> =>
    page.evaluate(() => {
      const parts = [...document.querySelectorAll(".tablet-place, .tablet-middle button")];
      const boxes = parts.map((part) => part.getBoundingClientRect());
      return boxes.flatMap((a, at) => {
        const meets = (b: DOMRect): boolean =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const off = a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
        return [
          ...(off ? [`${at} is off the screen`] : []),
          ...(Math.min(a.width, a.height) < 44 ? [`${at} is too small`] : []),
          ...(boxes.slice(at + 1).some(meets) ? [`${at} overlaps`] : []),
        ];
      });
    });
  await expect.poll(faults).toEqual([]);
}
