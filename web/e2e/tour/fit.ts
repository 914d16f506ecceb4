import { expect, type Page, test } from "@playwright/test";
import { layoutFaults } from "../support/layout.ts";

export const PHONE = { width: 360, height: 640 };
export const TV = { width: 1920, height: 1080 };
const SIZES = [
  PHONE,
  { width: 640, height: 360 },
  { width: 820, height: 1180 },
  { width: 1024, height: 768 },
  TV,
];
/** Those with the longest words, unless TOUR_LANGUAGES lists others, as in "it,pt,uk". */
const LANGUAGES = (process.env.TOUR_LANGUAGES ?? "fr,de").split(",");

/** Runs in the page. Waits for the layout to follow a change, and for things to stop moving. */
export async function settle(): Promise<void> {
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const brief = document
    .getAnimations()
    .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 1000);
  await Promise.allSettled(brief.map(({ finished }) => finished));
}

/** Runs in the page. Changes the language as another tab would, which leaves the screen as it is. */
async function setLanguage(language: string): Promise<void> {
  const key = "guesswork:language";
  if (document.documentElement.lang === language) return;
  localStorage.setItem(key, language);
  dispatchEvent(new StorageEvent("storage", { key }));
  while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame);
}

/** Painting each size would cost more than judging it, and a clear page is laid out all the same. */
async function paint(page: Page, on: boolean): Promise<void> {
  await page.evaluate(
    (opacity) => document.documentElement.style.setProperty("opacity", opacity),
    on ? "" : "0",
  );
}

/**
 * Faults fail the test at its end, so that one tour finds them all. Each leaves a picture. If
 * CHROMIUM_PICTURES names a folder, every screen leaves one there.
 */
export async function expectWhole(page: Page, name: string): Promise<void> {
  const faults = await page.evaluate<string[]>(`(${settle})().then(${layoutFaults})`);
  const folder = process.env.CHROMIUM_PICTURES ?? (faults.length ? test.info().outputDir : null);
  if (folder) {
    await paint(page, true);
    await page.screenshot({ path: `${folder}/${name.replace(/\W+/g, "-")}.png` });
  }
  expect.soft(faults, name).toEqual([]);
}

/** Nothing is cut off, overlapped or out of sight, in the longest languages at each size. */
export async function expectFits(page: Page, name: string, sizes = SIZES): Promise<void> {
  const before = page.viewportSize() ?? PHONE;
  const languages = [...LANGUAGES];
  await paint(page, false);
  for (const size of sizes) {
    await page.setViewportSize(size);
    // Each size begins in the language that the last ended in.
    for (const language of languages.reverse()) {
      await page.evaluate(setLanguage, language);
      await expectWhole(page, `${name}, ${language}, ${size.width}x${size.height}`);
    }
  }
  await page.evaluate(setLanguage, "en");
  await page.setViewportSize(before);
  await paint(page, true);
}
