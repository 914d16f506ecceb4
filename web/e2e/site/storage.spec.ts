import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { lookAndPutDown } from "../players/fearz.ts";
import { fearCard, TABLET } from "../players/fearz-tablet.ts";
import { shownPhotos } from "../players/own-decks.ts";
import { dealOnTablet, turnTo } from "../players/site.ts";
import { cardOf, flaps } from "../players/whos-who.ts";
import {
  expectNames,
  expectSaved,
  makeDeck,
  openTab,
  photos,
  pickFiles,
} from "../support/decks.ts";
import { button, expectGame, playComputer } from "../support/rooms.ts";
import { expect, test } from "../support/site.ts";

/** Storage does not depend on the service worker, and filling its cache is most of a test's work. */
const BARE = { ...TABLET, serviceWorkers: "block" } as const;
const DAY_MS = 86_400_000;

/** The saved state of a browser, which has two unfinished games, a finished one and a photo deck. */
function format1(url: string) {
  const state = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url), "utf8"));
  state.origins[0].origin = new URL(url).origin;
  return state;
}

function storedKeys(page: Page, store: string): Promise<unknown[]> {
  return page.evaluate(async (store) => {
    const done = (request: IDBRequest) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("guesswork-site"));
    return done(database.transaction(store).objectStore(store).getAllKeys());
  }, store);
}

/** Every write fails until `full` is set to false. */
function fillDevice(page: Page) {
  return page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    const state = { full: true };
    IDBObjectStore.prototype.put = function (...request) {
      if (state.full) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, request);
    };
    return state;
  });
}

test("what format 1 stored opens whole, and a deleted deck takes its game with it", async ({
  host,
  visitor,
}) => {
  const page = await visitor({ ...BARE, storageState: format1(host.url) });
  await button(page, "Your games").click();
  await page
    .getByRole("link", { name: /^Fearz! One tablet/ })
    .first()
    .click();
  await expect(fearCard(page, 2)).toBeVisible();

  // With nothing but the database left, the game and the deck are still found.
  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  await page.getByRole("link", { name: "Carry on: Who’s Who" }).click();
  await expect(shownPhotos(flaps(page).locator(".who-flap-leaf"))).toHaveCount(4);
  await page.goto("./#/whos-who");
  await button(page, /^Faces: /).click();
  await button(page, /^Edit .My faces/).click();
  await expectNames(page, ["Ana", "Bo", "Даша", "O'Neil"]);
  await expectSaved(page);
  await expect(shownPhotos(page.getByRole("list", { name: "Faces" }))).toHaveCount(4);

  const playing = await page.context().newPage();
  await playing.goto("./");
  await playing.getByRole("link", { name: "Carry on: Who’s Who" }).click();
  await cardOf(playing);
  await openTab(page, "Share");
  await button(page, "Delete the deck").click();
  await button(page, "Delete").click();
  await expect(button(page, "Play the computer")).toBeVisible();
  await flaps(playing).first().click();
  await expect(playing.getByRole("heading", { name: "This game has gone" })).toBeVisible();
  expect(await storedKeys(page, "photos")).toEqual([]);
  expect(await storedKeys(page, "rooms")).toHaveLength(2);
});

test("a finished game is cleared after 30 days, and nothing else is", async ({ host, visitor }) => {
  const state = format1(host.url);
  // As they stand in the fixture.
  const finished = { code: "JHKWTC", played: 1798584004897 };
  const page = await visitor(BARE);
  await page.goto("about:blank");
  await page.context().setStorageState(state);
  for (const [days, left] of [
    [29, 3],
    [31, 2],
    [4000, 2],
  ]) {
    await page.clock.setFixedTime(finished.played + days * DAY_MS);
    await page.goto("./");
    // The page has asked to clear before it lists its games, and this read queues behind that.
    await expect(button(page, "Your games")).toBeVisible();
    expect(await storedKeys(page, "rooms")).toHaveLength(left);
    await page.goto("about:blank");
  }
  await page.goto("./");
  expect(JSON.stringify(await storedKeys(page, "entries"))).not.toContain(finished.code);
  expect(await storedKeys(page, "photos")).toHaveLength(4);

  await button(page, "Your games").click();
  await button(page, "Remove").first().click();
  await page
    .getByRole("dialog", { name: "Remove this game?" })
    .getByText("Remove", { exact: true })
    .click();
  await expect(page.getByRole("link", { name: "Carry on: Fearz!" })).toBeAttached();
  expect(await storedKeys(page, "rooms")).toHaveLength(1);
});

test("a move is not shown until it is stored", async ({ visitor }) => {
  const page = await visitor(BARE);
  await dealOnTablet(page);
  // The app's next write waits behind this transaction, which goes on until it is released.
  const held = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("guesswork-site");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("rooms", "readwrite").objectStore("rooms");
    const begin = IDBDatabase.prototype.transaction;
    const waiting = new Promise((resolve) => {
      IDBDatabase.prototype.transaction = function (...request) {
        resolve(request[2]);
        return begin.apply(this, request);
      };
    });
    const state = { released: false, waiting };
    const spin = () => state.released || store.count().addEventListener("success", spin);
    spin();
    return state;
  });
  await button(page, "Turn the next card").click();
  expect(await held.evaluate(({ waiting }) => waiting)).toEqual({ durability: "strict" });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(fearCard(page, 1)).toBeVisible();
  await held.evaluate((state) => Object.assign(state, { released: true }));
  await expect(fearCard(page, 2)).toBeVisible();
});

test("a second tab takes the game over, and a tab that did not hear cannot fork it", async ({
  visitor,
}) => {
  const first = await visitor(BARE);
  await dealOnTablet(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(first.getByRole("heading", { name: "This game is in another tab" })).toBeVisible();
  await turnTo(second, 2);
  await button(first, "Play here").click();
  await expect(fearCard(first, 2)).toBeVisible();
  await expect(button(second, "Play here")).toBeVisible();

  await second.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await button(second, "Play here").click();
  await turnTo(second, 3);
  await turnTo(second, 4);
  await expect(fearCard(first, 2)).toBeVisible();
  await turnTo(first, 4);
});

test("a full device plays on in memory, and stores it all once there is space", async ({
  visitor,
}) => {
  const page = await visitor(BARE);
  await dealOnTablet(page);
  const space = await fillDevice(page);
  await button(page, "Turn the next card").click();
  await expect(page.getByRole("dialog", { name: "This game is not being saved" })).toContainText(
    "This device is full.",
  );
  await button(page, "Got it").click();
  await turnTo(page, 3);
  await page.goto("./#/");
  await expect(page.getByText("This device is full.")).toBeVisible();
  await page.getByRole("link", { name: "Carry on: Fearz!" }).click();
  await space.evaluate((state) => Object.assign(state, { full: false }));
  await turnTo(page, 4);
  await page.reload();
  await expect(fearCard(page, 4)).toBeVisible();
});

test("on a full device a deck's zip has the latest edit, which is saved once there is space", async ({
  visitor,
}) => {
  const page = await visitor(BARE);
  await makeDeck(page, await photos(page, ["Ana", "Bo", "Cy", "Di"]));
  const space = await fillDevice(page);
  await page.getByRole("textbox", { name: "Name of the deck" }).fill("Cousins");
  const saving = page.waitForEvent("download");
  await button(page, "Save as zip").click();
  const zip = await (await saving).path();
  const reader = await visitor(BARE);
  await reader.goto("./#/edit");
  await openTab(reader, "Share");
  const file = { name: "deck.zip", mimeType: "application/zip", buffer: readFileSync(zip) };
  await pickFiles(reader, "Import a file", [file]);
  await expect(
    reader.getByRole("textbox", { name: "Name of the deck", includeHidden: true }),
  ).toHaveValue("Cousins");

  await space.evaluate((state) => Object.assign(state, { full: false }));
  await expectSaved(page);
  await page.goto("./#/");
  await expect(page.getByRole("status").first()).not.toContainText("This device is full.");
});

test("with storage blocked, a game plays and the editor says why it cannot", async ({
  visitor,
}) => {
  const page = await visitor(BARE);
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
  });
  await page.reload();
  await expect(page.getByText("does not let Guesswork store games")).toBeVisible();
  await page.getByRole("link", { name: /^Fearz!/ }).click();
  await button(page, "Play the computer").click();
  await button(page, "Got it").click();
  await button(page, "Skip").click();
  await expectGame(page);
  await lookAndPutDown(page);
  await expect(fearCard(page, 1)).toBeVisible();
  await page.goto("./#/edit");
  await expect(page.getByText("Allow site data")).toBeVisible();
});

test("an engine that crashes starts again from the log, unless it always does", async ({
  visitor,
}) => {
  const page = await visitor(BARE);
  const crash = () => {
    // The worker parses the effects of every step.
    JSON.parse = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  };
  await dealOnTablet(page);
  const [engine] = page.workers();
  await engine.evaluate(crash);
  await turnTo(page, 2);
  expect(page.workers()).not.toContain(engine);
  await page.reload();
  await expect(fearCard(page, 2)).toBeVisible();

  await page.route("**/engine-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${crash})();${await response.text()}` });
  });
  await page.reload();
  await expect(page.getByRole("heading", { name: "This room is broken" })).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(fearCard(page, 2)).toBeVisible();
});

test("the first game asks for storage that lasts, and each deal is new", async ({ visitor }) => {
  const codes = [];
  for (const page of [await visitor(BARE), await visitor(BARE)]) {
    await page.evaluate(() => {
      navigator.storage.persist = async () => Boolean(Object.assign(window, { asked: true }));
    });
    codes.push(await playComputer(page, "whos-who"));
    await cardOf(page);
    expect(await page.evaluate("asked")).toBe(true);
  }
  expect(codes[0]).not.toBe(codes[1]);
});
