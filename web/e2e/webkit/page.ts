import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { By, error, type WebDriver, type WebElement } from "selenium-webdriver";
import { layoutFaults } from "../support/layout.ts";
import { SKIP_GUIDES } from "../support/learnt.ts";
import { SPACE_OUT_TAPS } from "../support/tap-times.ts";

type Size = { width: number; height: number };

/** The phone is what Safari's bars leave of an iPhone SE. */
const PHONE = { width: 375, height: 553 };
export const TABLET = { width: 820, height: 1180 };
export const TV = { width: 1280, height: 720 };

const CONTROLS = "button:enabled:not([aria-disabled=true]), a, input:enabled";
const WAIT_MS = 15_000;

const WATCH_FOR_ERRORS = `window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));`;

/** Runs in the page. The first match in the topmost sheet, with its name. */
function named(selector: string, name: string, exact: boolean): [Element, string] | null {
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  for (const element of root.querySelectorAll<HTMLElement>(selector)) {
    if (element.getClientRects().length === 0 || element.closest("[inert]")) continue;
    const label = element.getAttribute("aria-label") ?? element.textContent;
    const plain = label
      .replace(/[\u2068\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim();
    if (exact ? plain === name : new RegExp(name).test(plain)) return [element, plain];
  }
  return null;
}

/** Runs in the page. Resolves when fonts and pictures have come, and two frames have been drawn. */
async function still(): Promise<void> {
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}

/** The one page of a WebKit browser. It finds things by their names, and waits for them. */
export class WebKitPage {
  readonly #browser: WebDriver;

  constructor(browser: WebDriver) {
    this.#browser = browser;
  }

  async load(url: string): Promise<void> {
    await this.#browser.get(url);
    await this.run(`${SPACE_OUT_TAPS}; ${SKIP_GUIDES}; ${WATCH_FOR_ERRORS}`);
    await this.resize(PHONE);
  }

  /** Goes to a route such as `fearz/where`, without loading the page again. */
  async visit(route: string): Promise<void> {
    await this.run("location.hash = arguments[0]", `#/${route}`);
  }

  run<Result>(script: string, ...args: unknown[]): Promise<Result> {
    return this.#browser.executeScript(script, ...args);
  }

  async resize({ width, height }: Size): Promise<void> {
    const inner = (): Promise<number[]> => this.run("return [innerWidth, innerHeight]");
    if (String(await inner()) === String([width, height])) return;
    const toolbar = await this.run<number>("return outerHeight - innerHeight");
    await this.#browser
      .manage()
      .window()
      .setRect({ width, height: height + toolbar });
    await expect.poll(inner, { intervals: [20] }).toEqual([width, height]);
  }

  /** The whole name of the element. */
  async read(selector: string, name: string | RegExp = /^/): Promise<string> {
    return this.#with(selector, name, async (_, whole) => whole);
  }

  async offers(name: string | RegExp): Promise<void> {
    await this.read(CONTROLS, name);
  }

  async tap(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.tapOn(CONTROLS, name);
  }

  async tapOn(selector: string, name: string | RegExp = /^/): Promise<void> {
    await this.#with(selector, name, async (element) => {
      await this.#reveal(element);
      await element.click();
    });
  }

  /** Keeps the mouse down on a button for as long as `meanwhile` takes. */
  async hold<Result>(name: string, meanwhile: () => Promise<Result>): Promise<Result> {
    await this.#with(CONTROLS, name, (origin) =>
      this.#browser.actions().move({ origin, duration: 0 }).press().perform(),
    );
    const result = await meanwhile();
    await this.#browser.actions().release().perform();
    return result;
  }

  async type(selector: string, text: string): Promise<void> {
    await this.#with(selector, /^/, (element) => element.sendKeys(text));
  }

  async pickFiles(paths: string[], input = "input[type=file]"): Promise<void> {
    await this.#browser.findElement(By.css(input)).sendKeys(paths.join("\n"));
  }

  /**
   * Checks the layout at each size, and goes back to the first. A screen with a fault leaves its
   * picture among the test's results. If WEBKIT_PICTURES names a folder, every screen leaves one there.
   */
  async inspect(screen: string, sizes = [PHONE, TABLET, TV]): Promise<void> {
    for (const size of [...sizes.slice(1), sizes[0]]) {
      await this.resize(size);
      const faults = await this.run<string[]>(`return (${still})().then(${layoutFaults})`);
      const title = `${screen} at ${size.width}`;
      expect.soft(faults, title).toEqual([]);
      const folder = process.env.WEBKIT_PICTURES ?? (faults.length ? test.info().outputDir : null);
      if (!folder) continue;
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${title}.png`), await this.#browser.takeScreenshot(), "base64");
    }
  }

  /** As PNG, in base64. */
  picture(): Promise<string> {
    return this.#browser.takeScreenshot();
  }

  /** Opens a sheet by its button, inspects it and closes it. */
  async inspectSheet(button: string | RegExp, screen: string): Promise<void> {
    await this.tap(button);
    await this.read("dialog:modal h2");
    await this.inspect(screen);
    await this.tap("Close");
  }

  /** WebDriver would scroll it only to the edge, where a footer may cover it. */
  async #reveal(element: WebElement): Promise<void> {
    await this.run(`arguments[0].scrollIntoView({ block: "center" })`, element);
  }

  #with<Result>(
    selector: string,
    name: string | RegExp,
    act: (element: WebElement, whole: string) => Promise<Result>,
  ): Promise<Result> {
    const wanted = typeof name === "string" ? [name, true] : [name.source, false];
    const attempt = async (): Promise<{ result: Result } | null> => {
      const script = `return (${named})(...arguments)`;
      const found = await this.run<[WebElement, string] | null>(script, selector, ...wanted);
      try {
        return found && { result: await act(...found) };
      } catch (fault) {
        // The element was re-rendered before it was used.
        if (fault instanceof error.StaleElementReferenceError) return null;
        // Its sheet is still sliding in from beyond the screen.
        if (fault instanceof error.ElementNotInteractableError) return null;
        throw fault;
      }
    };
    const missing = `WebKit shows no ${name} among ${selector}`;
    return this.#browser.wait(attempt, WAIT_MS, missing, 30).then(({ result }) => result);
  }
}
