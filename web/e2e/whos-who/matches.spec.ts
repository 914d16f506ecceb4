import type { Page } from "@playwright/test";
import {
  askFaces,
  askPicture,
  askWords,
  bestPicture,
  call,
  cardOf,
  closeAllBut,
  END,
  flap,
  flaps,
  news,
  openFaces,
  ownCard,
  setTarget,
  showFigures,
} from "../players/whos-who.ts";
import { expect, MOVING, test } from "../support/fixtures.ts";
import { replaySaved } from "../support/record.ts";
import {
  addComputer,
  button,
  openRoom,
  playComputer,
  startGame,
  watchRoom,
  winnerHeading,
} from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { expectInSight, expectSeen, resize, watchFor } from "../support/visibility.ts";

async function playerScreen(page: Page) {
  return { card: await cardOf(page), open: await openFaces(page) };
}

test("two people play a whole match, through a kill -9", async ({ device, server }) => {
  const [ana, ben] = [await device(), await device()];
  await ScriptedRoom.begin([ana, ben], "whos-who", ["Amy", "Bo"], { target: 2 });
  const [hers, his] = [await cardOf(ana), await cardOf(ben)];

  await button(ben, "Helpers").click();
  await ben.getByRole("switch", { name: "Close flaps for me" }).click();
  await expect(ben.getByRole("switch", { name: "Close flaps for me" })).not.toBeChecked();
  await button(ben, "Close").click();

  await test.step("a picture, with the helper", async () => {
    const hat = his.traits.includes("Hat");
    const expected = (await openFaces(ana)).filter((face) => face.traits.includes("Hat") === hat);
    await askPicture(ana, "Hat");
    const answer = hat ? "Yes, they are wearing a hat." : "No, they are not wearing a hat.";
    for (const page of [ana, ben]) await expect(news(page)).toContainText(answer);
    expect(await openFaces(ana)).toEqual(expected);
  });

  await test.step("a compound question, and flaps by hand", async () => {
    await button(ben, "Ask").click();
    await button(ben, "Glasses").click();
    await ben.getByRole("radio", { name: "And" }).click();
    await button(ben, "Hat").click();
    await button(ben, "Not: Hat").click();
    await expect(ben.getByRole("dialog")).toContainText(
      "Is it someone who is wearing glasses and is not wearing a hat?",
    );
    await button(ben, "Ask it!").click();
    const fits = (traits: string[]) => traits.includes("Glasses") && !traits.includes("Hat");
    await expect(news(ben)).toContainText(
      fits(hers.traits)
        ? "That’s right, they are wearing glasses and are not wearing a hat."
        : "No, either they are not wearing glasses, or they are wearing a hat.",
    );
    const faces = await openFaces(ben);
    expect(faces).toHaveLength(17);
    const out = faces.filter((face) => fits(face.traits) !== fits(hers.traits));
    for (const face of out.slice(0, 3)) await flap(ben, face.name).click();
    await flap(ben, his.name).click();
    await expect(flap(ben, his.name)).toHaveAttribute("aria-pressed", "false");
    await button(ben, "End turn").click();
    await expect(button(ana, "Ask")).toBeVisible();
  });

  await test.step("a restart, then typed words and a hand-back", async () => {
    const before = [await playerScreen(ana), await playerScreen(ben)];
    await server.restart();
    await askWords(ana, "Do they like <b>jam</b>?");
    const prompt = ben.getByRole("dialog");
    await expect(prompt).toContainText("Do they like <b>jam</b>?");
    await expect(prompt.getByRole("img", { name: `Your card is ${his.name}:` })).toBeVisible();
    await button(ben, "I can’t tell").click();
    await expect(news(ana)).toContainText("That was hard to tell");
    // Both pages now show a view from the new process.
    expect([await playerScreen(ana), await playerScreen(ben)]).toEqual(before);

    await button(ana, "Own words").click();
    await button(ana, "I’ll say it out loud").click();
    await expect(prompt).toContainText("Listen to the question");
    await button(ben, "Yes").click();
    await expect(news(ana)).toContainText("The answer is yes.");
    await button(ana, "End turn").click();
  });

  await test.step("faces, and a right call", async () => {
    await askFaces(ben, [hers.name]);
    await expect(news(ben)).toContainText(new RegExp(`Yes, it is .${hers.name}.\\.`));
    await button(ben, "Questions so far").click();
    await expect(ben.getByRole("dialog").getByRole("listitem")).toHaveCount(5);
    await button(ben, "Close").click();
    await closeAllBut(ben, hers.name);
    await call(ben, `Call ${hers.name}`);
    await expect(ben.getByRole("heading", { name: "You win the round!" })).toBeVisible();
  });

  await test.step("the reveal outlasts the other player's deal", async () => {
    await button(ben, "Next round").click();
    await expect(flaps(ben, false)).toHaveCount(18);
    await expect(ana.getByRole("listitem").filter({ hasText: /answers leave 18/ })).toBeVisible();
    await expect(ana.getByRole("img", { name: `${his.name}:` })).toBeVisible();
    await button(ana, "Next round").click();
  });

  await test.step("a wrong call ends the match", async () => {
    await expect(button(ana, "Ask")).toBeVisible();
    const secret = await cardOf(ben);
    const wrong = (await openFaces(ana)).find((face) => face.name !== secret.name)?.name ?? "";
    await closeAllBut(ana, wrong);
    await call(ana, `Call ${wrong}`);
    await expect(ana.getByText("but that is wrong")).toBeVisible();
    for (const page of [ana, ben]) await button(page, "See who won").click();
    expect([await winnerHeading(ana), await winnerHeading(ben)]).toEqual(["Bo wins!", "You win!"]);
    await expect(ana.getByRole("listitem")).toHaveText([/Bo.* 2/, /Amy.* 0/]);
    expect(await replaySaved(ana)).toMatchObject({ scores: [0, 2], winner: 1, refused: [] });
  });

  await button(ana, "Rematch").click();
  await button(ben, "Join the next game").click();
  for (const page of [ana, ben]) {
    await expect(flaps(page)).toHaveCount(18);
    await expect(page.getByText(/has won 0 of 2/)).toHaveCount(2);
  }
});

test("a whole match against the computer, through a kill -9", async ({ device, server }) => {
  const page = await device();
  await openRoom(page, "whos-who");
  await addComputer(page);
  await setTarget(page, 1);
  await startGame(page);
  await expect(button(page, "Ask")).toBeVisible();
  await expect(button(page, "Own words")).toBeVisible();

  // The server dies while the computer is thinking, so it must take up its turn again.
  const before = await playerScreen(page);
  const said = await watchFor(page, "[role=status]");
  await button(page, "End turn").click();
  await expectSeen(said, /^It is .*’s turn/);
  await server.restart();

  const [calling, end] = [button(page, /^Call /), button(page, END)];
  const next = page.getByRole("button", {
    name: /^(Ask|End turn|Next round|See who won)$/,
    disabled: false,
  });
  await expect(next.first()).toBeVisible();
  if (!(await end.isVisible())) expect(await playerScreen(page)).toEqual(before);
  while (!(await end.isVisible())) {
    if (await calling.isVisible()) await call(page, /^Call /);
    else if (await button(page, "Ask").isVisible()) await askPicture(page, await bestPicture(page));
    else await button(page, "End turn").click();
    await expect(next.first()).toBeVisible();
  }

  // Neither side calls without knowing.
  await expect(page.getByText("and that is right!")).toBeVisible();
  const won = await page.getByRole("heading", { name: "You win the round!" }).isVisible();
  await button(page, "See who won").click();
  expect((await winnerHeading(page)) === "You win!").toBe(won);
  expect(await replaySaved(page)).toMatchObject({ scores: won ? [1, 0] : [0, 1], refused: [] });
});

test("an early call names any face, and an onlooker sees no card until it", async ({ device }) => {
  const [ana, ben, onlooker] = [await device(MOVING), await device(), await device()];
  const { code } = await ScriptedRoom.begin([ana, ben], "whos-who", ["Amy", "Bo"], {
    early_call: true,
  });
  await watchRoom(onlooker, code);
  const his = await cardOf(ben);

  await askPicture(ana, "Woman");
  await expect(news(onlooker)).toContainText("Are they a woman?");
  await expect(onlooker.getByRole("img", { name: "(ruled out)" })).toHaveCount(9);
  await expect(ownCard(onlooker)).toHaveCount(0);

  await button(ana, "Call now").click();
  await flap(ana, (await cardOf(ana)).name).click();
  await expect(ana.getByRole("dialog")).toContainText("That is your own card");
  await button(ana, "Not yet").click();

  await button(ana, "Call now").click();
  await flap(ana, his.name).click();
  await expect(ana.getByRole("dialog")).toContainText("If you are right");
  await button(ana, "Yes, call!").click();
  await expect(onlooker.getByRole("heading", { name: /Amy. wins the round/ })).toBeVisible();
  await expect(onlooker.getByRole("img", { name: `${his.name}:` })).toBeVisible();

  await test.step("the reveal and its look back outlast a deal and a reload", async () => {
    const chart = ana.getByRole("img", { name: /^At the deal: / });
    await showFigures(ana);
    await expect(chart).toBeVisible();
    await button(ben, "Next round").click();
    await expect(flaps(ben)).toHaveCount(18);
    await ana.reload();
    await expect(ana.getByRole("heading", { name: "You win the round!" })).toBeVisible();
    await showFigures(ana);
    await expect(chart).toBeVisible();
  });
});

test("every flap and the own card fit the screen without scrolling", async ({ device }) => {
  const page = await device();
  await playComputer(page, "whos-who");
  await expect(flaps(page)).toHaveCount(18);
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [820, 1180],
    [1280, 800],
  ] as const) {
    await resize(page, { width, height });
    for (const things of [flaps(page), ownCard(page), button(page, "Ask")])
      await expectInSight(things);
    await expect
      .poll(async () => (await flaps(page).last().boundingBox())?.width)
      .toBeGreaterThanOrEqual(60);
    const scrolling = await page.evaluate(
      () =>
        [...document.querySelectorAll("html, main *")].filter((element) => {
          element.scrollTop = 9;
          return (
            element.scrollTop > 0 &&
            (element.matches("html") || getComputedStyle(element).overflowY === "auto")
          );
        }).length,
    );
    expect(scrolling).toBe(0);
  }
});

test("the board does not scroll at any moment of the deal", async ({ device }) => {
  const page = await device(MOVING);
  await playComputer(page, "whos-who");
  await expect(flaps(page)).toHaveCount(18);
  const overflows = await page.locator(".who-board-space").evaluate((space) => {
    // Putting the flaps back starts their animations again.
    space.replaceChildren(...space.children);
    const animations = space.getAnimations({ subtree: true });
    return animations.map((_, step) => {
      for (const animation of animations) animation.currentTime = step * 35;
      return space.scrollHeight - space.clientHeight;
    });
  });
  expect(overflows).toEqual(Array(18).fill(0));
});
