import type { Page } from "@playwright/test";
import {
  askFaces,
  askPicture,
  askWords,
  call,
  cardOf,
  closeAllBut,
  flap,
  flaps,
  news,
  openFaces,
  ownCard,
  setTarget,
  showFigures,
} from "../players/whos-who.ts";
import { coach, switchCoach } from "../support/coach.ts";
import { expect, test } from "../support/fixtures.ts";
import { replaySaved } from "../support/record.ts";
import {
  button,
  joinRoom,
  openRoom,
  openSharedDevice,
  showOnScreen,
  startGame,
  winnerHeading,
} from "../support/rooms.ts";

const passTo = (name: string) => new RegExp(`^Pass to .${name}.$`);

/** Everything that the server sends to a page from now on, in sockets yet to be opened. */
function listen(page: Page): string[] {
  const frames: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(String(payload))),
  );
  return frames;
}

/** No character is named or drawn anywhere, so nothing can tell of a card or a flap. */
async function expectHandOver(page: Page, name: string, cards: string[] = []): Promise<void> {
  await expect(page.getByRole("heading", { name: passTo(name) })).toBeVisible();
  await expect(page.locator(".who-card, .who-flap")).toHaveCount(0);
  const html = await page.locator("body").innerHTML();
  for (const card of cards) expect(html).not.toMatch(new RegExp(`[>" ]${card}[<:]`));
}

async function take(page: Page, name: string, cards: string[] = []): Promise<void> {
  await expectHandOver(page, name, cards);
  const box = await button(page, "Press and hold").boundingBox();
  if (!box) throw new Error("the hand-over has no button");
  // Playwright can tap a finger, but not rest one.
  const finger = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect(ownCard(page).first()).toBeVisible();
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await finger.detach();
}

test("one device is passed through a whole match", async ({ device }) => {
  const page = await device();
  const frames = listen(page);
  await openSharedDevice(page, "whos-who", "one_device", ["Amy", "Bo"]);
  await setTarget(page, 2);
  await startGame(page);

  await button(page, "Press and hold").dblclick();
  await button(page, "Press and hold").tap();
  await page.reload();
  await expectHandOver(page, "Bo");
  expect(frames.join()).toContain('"me":null');
  expect(frames.join()).not.toContain('"card"');

  await take(page, "Bo");
  const his = await cardOf(page);
  await button(page, passTo("Amy")).click();
  await page.reload();
  await take(page, "Amy", [his.name]);
  const hers = await cardOf(page);
  const cards = [his.name, hers.name];

  await test.step("the asker sees the answer before passing", async () => {
    const hat = his.traits.includes("Hat");
    const expected = (await openFaces(page)).filter((face) => face.traits.includes("Hat") === hat);
    await askPicture(page, "Hat");
    await expect(news(page)).toContainText(hat ? "Yes, they are" : "No, they are not");
    expect(await openFaces(page)).toEqual(expected);
    await button(page, "Done").click();
    await take(page, "Bo", cards);
    expect(await cardOf(page)).toEqual(his);
    await expect(flaps(page, false)).toHaveCount(17);
  });

  await test.step("a reload, a hidden page and Back all cover the unit", async () => {
    await flap(page, his.name).click();
    await expect(flaps(page, false)).toHaveCount(18);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await take(page, "Bo", cards);
    await page.goBack();
    await expect(ownCard(page)).toHaveCount(0);
    await page.goForward();
    await take(page, "Bo", cards);
    await page.reload();
    await take(page, "Bo", cards);
    await expect(flaps(page, false)).toHaveCount(18);
  });

  await test.step("own words go over and back", async () => {
    await askWords(page, "Do they look kind?");
    await take(page, "Amy", cards);
    await expect(
      page.getByRole("dialog").getByRole("img", { name: `Your card is ${hers.name}:` }),
    ).toBeVisible();
    await button(page, "Yes").click();
    await take(page, "Bo", cards);
    await expect(news(page)).toContainText("The answer is yes.");
    await closeAllBut(page, hers.name);
    await call(page, `Call ${hers.name}`);
    await expect(page.getByRole("heading", { name: /Bo. wins the round/ })).toBeVisible();
    await button(page, "Next round").click();
  });

  await test.step("a new round starts with a look, and a wrong call ends the match", async () => {
    await take(page, "Bo");
    const secret = await cardOf(page);
    await button(page, passTo("Amy")).click();
    await button(page, /Bo.’s card/).click();
    await button(page, "Cancel").click();
    await expectHandOver(page, "Amy", [secret.name]);
    await button(page, /Bo.’s card/).click();
    await expectHandOver(page, "Bo", [secret.name]);
    await button(page, "Press and hold").press("Enter");
    expect(await cardOf(page)).toEqual(secret);
    await button(page, passTo("Amy")).click();
    await take(page, "Amy", [secret.name]);
    const wrong = (await openFaces(page)).find((face) => face.name !== secret.name)?.name ?? "";
    await askFaces(page, [secret.name]);
    await expect(flaps(page, false)).toHaveCount(1);
    for (const name of [wrong, secret.name]) await flap(page, name).click();
    await call(page, `Call ${wrong}`);
    await button(page, "See who won").click();
    expect(await winnerHeading(page)).toBe("Bo wins!");
    expect(await replaySaved(page)).toMatchObject({ scores: [0, 2], winner: 1, refused: [] });
  });
});

test("face to face, a turn is the flaps and one tap, and the screen learns no card", async ({
  device,
}) => {
  const [amy, bo] = [await device(), await device()];
  const screen = await device({ viewport: { width: 1920, height: 1080 } });
  const frames = listen(screen);
  const code = await openRoom(amy, "whos-who", "Amy", "face_to_face");
  await joinRoom(bo, code, "Bo");
  await setTarget(amy, 1);
  await startGame(amy, bo);
  await showOnScreen(screen, code);
  const [hers, his] = [await cardOf(amy), await cardOf(bo)];
  await expect(screen.getByText(/It is .Amy.’s turn/)).toBeVisible();

  await test.step("a spoken turn, in which the coach offers no second question", async () => {
    await switchCoach(amy, true);
    await expect(button(amy, "Ask this")).toBeVisible();
    for (const page of [amy, bo])
      await page.evaluate(() => addEventListener("pointerdown", () => performance.mark("tap")));
    const out = (await openFaces(amy)).filter((face) => face.name !== his.name).slice(1);
    for (const face of out) await flap(amy, face.name).click();
    await expect(coach(amy)).toContainText("That’s all for this turn.");
    await button(amy, "Done").click();
    await expect(button(bo, "Done")).toBeVisible();
    const taps = (page: Page) => page.evaluate(() => performance.getEntriesByName("tap").length);
    expect([await taps(amy), await taps(bo)]).toEqual([out.length + 1, 0]);
    for (const page of [amy, bo, screen]) {
      await expect(news(page)).toHaveCount(0);
      await expect(page.getByText(/\d+ left/)).toHaveCount(0);
    }
    for (const page of [amy, bo]) await page.reload();
    await expect(flaps(amy, false)).toHaveCount(2);
    expect(await cardOf(amy)).toEqual(hers);
  });

  await button(bo, "Ask by picture").click();
  await button(bo, "Woman").click();
  await button(bo, "Ask it!").click();
  for (const page of [bo, screen]) await expect(news(page)).toContainText("a woman.");
  await expect(screen.getByRole("list", { name: "The characters" }).getByRole("img")).toHaveCount(
    18,
  );
  await expect(screen.getByRole("img", { name: "(ruled out)" })).toHaveCount(0);

  await button(bo, "Done").click();
  await button(amy, "Ask this").click();
  await expect(flaps(amy, false)).toHaveCount(1);
  expect(frames.join()).toContain('"me":null');
  expect(frames.join()).not.toMatch(/"(cards?|callable)"/);
  await call(amy, `Call ${his.name}`);
  await expect(screen.getByRole("heading", { name: /Amy. wins the round/ })).toBeVisible();
  await expect(screen.getByRole("img", { name: `${his.name}:` })).toBeVisible();
  expect(frames.join()).toContain('"cards"');
  await showFigures(amy);
  const followed = amy.getByRole("list", { name: "Questions" }).getByRole("listitem").last();
  await expect(followed).toContainText(/1 yes, 1 no.*The very same!/);
  await expect(amy.getByRole("dialog")).not.toContainText(/chart|to win/);
  await button(amy, "Close").click();
  await button(amy, "See who won").click();
  expect(await replaySaved(amy)).toMatchObject({ scores: [1, 0], winner: 0, refused: [] });
  expect(await winnerHeading(screen)).toBe("Amy wins!");
});

test("a shared screen follows the answers that the game gives", async ({ device }) => {
  const [amy, bo] = [await device(), await device()];
  const screen = await device({ viewport: { width: 1180, height: 820 } });
  const code = await openRoom(amy, "whos-who", "Amy");
  await joinRoom(bo, code, "Bo");
  await startGame(amy, bo);
  await showOnScreen(screen, code);
  await askPicture(amy, "Woman");
  await expect(screen.getByRole("img", { name: "(ruled out)" })).toHaveCount(9);
  await expect(screen.getByText(/It is .Bo.’s turn/)).toBeInViewport();
  await expect(screen.locator(".who-shared-invitation > *")).toBeInViewport({ ratio: 0.99 });
  await expect(ownCard(screen)).toHaveCount(0);
});
