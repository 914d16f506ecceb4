import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { expectFits, expectWhole, PHONE, settle } from "../tour/fit.ts";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22a", "wcag22aa", "best-practice"];
/** The only rules that a theme can break. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const CONTROLS = "a[href], button, input, select, textarea, summary, [role=button], [role=switch]";

/** Runs in the page. */
async function violations(runOnly: string[]): Promise<string[]> {
  // axe gives up on the contrast of any text above a pattern, so the page's faint dots are removed.
  document.body.style.backgroundImage = "none";
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
    runOnly,
    resultTypes: ["violations"],
  });
  document.body.style.backgroundImage = "";
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
  );
}

/** Runs in the page. */
function sizeFaults(controls: string): string[] {
  const small = [...document.querySelectorAll(controls)].flatMap((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return [];
    const inSentence =
      control.matches("a") &&
      getComputedStyle(control).display === "inline" &&
      control.parentElement?.textContent !== control.textContent;
    const { width, height } = control.getBoundingClientRect();
    if (inSentence || Math.min(width, height) > 43.9) return [];
    return [`${width} × ${height} px: ${control.outerHTML.slice(0, 140)}`];
  });
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...small, "the page scrolls sideways"] : small;
}

/** Faults fail the test at its end, so that one tour finds them all. */
async function auditAccess(page: Page, name: string): Promise<void> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(`${axe.source};0`);
  for (const [colorScheme, rules] of [
    ["dark", COLOUR_RULES],
    ["light", TAGS],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.evaluate(settle);
    expect.soft(await page.evaluate(violations, rules), `${name}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await page.evaluate(sizeFaults, CONTROLS), name).toEqual([]);
  await expectWhole(page, name);
}

/** Checks the screen as it stands: axe by day and by night, 44 px controls, and a phone's fit. */
export async function audit(page: Page, name: string): Promise<void> {
  await auditAccess(page, name);
  await expectFits(page, name, [PHONE]);
}

/** For a game's screens, which must also fit a phone on its side, a tablet and a TV. */
export async function auditEverySize(page: Page, name: string): Promise<void> {
  await auditAccess(page, name);
  await expectFits(page, name);
}

/** Runs in the page. Scrolls as a user can, which is never where the overflow is hidden. */
function outOfReach(controls: string): string[] {
  const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  function forced(element: Element | null): boolean {
    if (!element) return false;
    const moved = element.scrollTop > 1 && getComputedStyle(element).overflowY === "hidden";
    return moved || element.scrollLeft > 1 || forced(element.parentElement);
  }
  const parts = [...top.querySelectorAll(`${controls}, h1, h2, h3, p`)].filter(
    (part) =>
      part.checkVisibility({ visibilityProperty: true }) &&
      part.clientHeight > 1 &&
      !part.closest("[inert], [aria-hidden=true], .visually-hidden"),
  );
  const faults = parts.flatMap((part) => {
    part.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const { left, right, top, bottom, height } = part.getBoundingClientRect();
    const words = document.createRange();
    words.selectNodeContents(part);
    const written = part.matches(controls) ? { left, right } : words.getBoundingClientRect();
    const off =
      Math.min(left, written.left) < -1 ||
      (right > innerWidth + 1 && written.right > innerWidth + 1) ||
      (height < innerHeight && (top < -1 || bottom > innerHeight + 1));
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const covered = part.matches(controls) && !part.contains(hit);
    const fault = off || forced(part.parentElement) ? "cut off" : covered && "covered";
    return fault ? [`${fault}: ${part.outerHTML.slice(0, 140)}`] : [];
  });
  for (const element of document.querySelectorAll("*")) element.scrollTo(0, 0);
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, "the page scrolls sideways"] : faults;
}

const ZOOMS = [
  { how: "a laptop at 200%", width: 640, height: 360, text: "" },
  { how: "320 px wide", width: 320, height: 568, text: "" },
  { how: "text at 200%", width: 1280, height: 720, text: "200%" },
];

/** However the screen is enlarged, every control and paragraph can be brought into sight. */
async function auditZoom(page: Page, name: string): Promise<void> {
  const before = page.viewportSize();
  const enlarge = (size: string): void =>
    document.documentElement.style.setProperty("font-size", size);
  for (const { how, width, height, text } of ZOOMS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(enlarge, text);
    await page.evaluate(settle);
    expect.soft(await page.evaluate(outOfReach, CONTROLS), `${name}, ${how}`).toEqual([]);
  }
  await page.evaluate(enlarge, "");
  if (before) await page.setViewportSize(before);
}

/** For the main screens. */
export async function auditWithZoom(page: Page, name: string): Promise<void> {
  await audit(page, name);
  await auditZoom(page, name);
}

/** For a game's main screens. */
export async function auditFully(page: Page, name: string): Promise<void> {
  await auditEverySize(page, name);
  await auditZoom(page, name);
}

/** Opens a sheet by its button, audits it and closes it. */
export async function auditSheet(page: Page, opener: string | RegExp, check = audit) {
  const sheets = page.locator("dialog[open]");
  await page.getByRole("button", { name: opener, exact: true }).click();
  await expect(sheets).toBeVisible();
  await expect(sheets.locator(".loading")).toHaveCount(0);
  await check(page, `the sheet behind ${opener}`);
  await page.keyboard.press("Escape");
  await expect(sheets).toHaveCount(0);
}
