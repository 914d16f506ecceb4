import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { SKIP_GUIDES } from "./learnt.ts";
import { Server } from "./server.ts";
import { SPACE_OUT_TAPS } from "./tap-times.ts";

/** Opens the first page on a new device, which shares no storage with any other. */
export type NewDevice = (options?: BrowserContextOptions & { newcomer?: true }) => Promise<Page>;

/** Devices ask for reduced motion, as drawing it is a third of a test's work. This one does not. */
export const MOVING = { reducedMotion: "no-preference" } as const;

async function watch(context: BrowserContext, home: string, faults: string[]): Promise<void> {
  const check = (address: string): void => {
    const { protocol, host } = new URL(address);
    if (protocol === "data:" || protocol === "blob:" || host === new URL(home).host) return;
    faults.push(`request to another origin: ${address}`);
  };
  context.on("request", (request) => check(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => check(socket.url())));
  context.on("weberror", (error) => faults.push(`page error: ${error.error().stack}`));
  await context.exposeFunction("reportViolation", (what: string) => faults.push(`CSP: ${what}`));
  await context.addInitScript(
    `addEventListener("securitypolicyviolation", (event) =>
      reportViolation(event.violatedDirective + " " + event.blockedURI))`,
  );
}

/** A test fails on any page error, CSP violation or request to another origin. */
export const test = base.extend<{ server: Server; device: NewDevice }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },

  device: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async ({ newcomer, ...options } = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        reducedMotion: "reduce",
        ...options,
      });
      contexts.push(context);
      await watch(context, options.baseURL ?? server.url, faults);
      await context.addInitScript(SPACE_OUT_TAPS);
      if (!newcomer) await context.addInitScript(SKIP_GUIDES);
      const page = await context.newPage();
      await page.goto("./");
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
