import { readFileSync } from "node:fs";
import { flaps } from "../players/whos-who.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  addComputer,
  askForComputer,
  button,
  expectGame,
  joinRoom,
  openRoom,
  playComputer,
  rename,
  seats,
  startGame,
  watchRoom,
} from "../support/rooms.ts";

for (const [kind, computers] of [
  ["whos-who", 1],
  ["fearz", 2],
] as const) {
  test(`two taps reach a game of ${kind} against the computer`, async ({ device }) => {
    const page = await device();
    await playComputer(page, kind);
    await page.reload();
    await button(page, "Menu").click();
    await button(page, "Back to the lobby").click();
    await button(page, "End the game").click();
    await expect(seats(page)).toHaveCount(computers + 1);
    await expect(seats(page).getByRole("img", { name: "Computer player" })).toHaveCount(computers);
  });
}

test("a board size chosen on the way in is played against the computer", async ({ device }) => {
  const page = await device();
  await page.goto("./#/whos-who");
  await button(page, "Faces on the board: All").click();
  await page.getByRole("radio", { name: "8" }).check();
  await button(page, "Done").click();
  await button(page, "Play the computer").click();
  await expect(flaps(page)).toHaveCount(8);
});

test("a typed code finds its room, whatever its case, spaces and dashes", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  const code = await openRoom(host, "fearz");
  await expect(host.getByText(`${code.slice(0, 3)} ${code.slice(3)}`)).toBeVisible();
  await guest.getByRole("link", { name: "Join a game" }).click();
  await guest
    .getByLabel("Type the room code")
    .fill(` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}`);
  await guest.keyboard.press("Enter");
  await guest.getByRole("radio", { name: "Owl" }).check();
  await button(guest, "Join").click();
  await expect(seats(host)).toHaveText(["Fox", "Owl"]);
});

test("a link gives a seat, and latecomers may watch", async ({ device }) => {
  const [host, guest, late] = [await device(), await device(), await device()];
  const code = await openRoom(host, "whos-who", "Ana");
  await joinRoom(guest, code, "Ben");
  await expect(guest.getByText(/Waiting for .Ana. to start/)).toBeVisible();
  await expect(button(guest, "Start")).toHaveCount(0);
  await late.goto(`./#/${code}`);
  await expect(late.getByRole("heading", { name: "Every seat is taken" })).toBeVisible();
  await startGame(host, guest);
  await expect(late.getByRole("heading", { name: "The game has begun" })).toBeVisible();
  await watchRoom(late, code);
  await expectGame(late);
});

test("an unknown code says so, typed or in a link", async ({ device }) => {
  const page = await device();
  await page.getByRole("link", { name: "Join a game" }).click();
  await page.getByLabel("Type the room code").fill("BCD");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("six letters");
  await page.getByLabel("Type the room code").fill("BCD FGH");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("No room has that code");
  await page.goto("./#/BCDFGH");
  await expect(page.getByRole("heading", { name: "No such room" })).toBeVisible();
});

test("lobby edits reach the other device, and the options are the host's", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await joinRoom(guest, await openRoom(host, "fearz", "Ana"), "Ben");
  await rename(guest, "Benji");
  await expect(seats(host)).toHaveText(["Ana", "Benji"]);

  const option = guest.getByRole("switch").first();
  await expect(option).toBeDisabled();
  const checked = await option.isChecked();
  await host.getByRole("switch").first().click();
  await expect(option).toBeChecked({ checked: !checked });

  await addComputer(host);
  await expect(seats(guest)).toHaveCount(3);
  await seats(host)
    .last()
    .getByRole("button", { name: /^Remove/ })
    .click();
  await expect(seats(guest)).toHaveCount(2);

  await button(host, /^Remove .Benji/).click();
  await button(host, "Remove").click();
  await expect(seats(host)).toHaveText(["Ana"]);
  await expect(button(guest, "Change your name and animal")).toHaveCount(0);
});

test("the name field states the limit at which the room cuts a name", async ({ device }) => {
  const page = await device();
  await openRoom(page, "fearz");
  await button(page, "Change your name and animal").click();
  const field = page.getByRole("textbox", { name: "Your name" });
  const longest = "e\u0308".repeat(24);
  await field.fill(longest);
  await expect(field).toHaveAccessibleDescription("Up to 24 letters");
  await field.fill(`${longest}x`);
  await expect(field).toHaveAccessibleDescription("Only the first 24 letters are kept");
  await button(page, "Done").click();
  await expect(seats(page)).toHaveText([longest]);
});

test("two tabs are one player, and the commands of both count", async ({ device }) => {
  const first = await device();
  const code = await openRoom(first, "fearz", "Ana");
  const second = await first.context().newPage();
  await second.goto(`./#/${code}`);
  await button(second, "Play here").click();
  await expect(seats(second)).toHaveText(["Ana"]);
  await addComputer(second);
  await expect(seats(first)).toHaveCount(2);
  await addComputer(first);
  await expect(seats(second)).toHaveCount(3);
});

test("a guest has the controls while the host is away", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  const code = await openRoom(host, "fearz", "Ana");
  await joinRoom(guest, code, "Ben");
  await host.getByRole("link", { name: "Home" }).click();
  await expect(seats(guest).first().getByRole("img", { name: "Away" })).toBeVisible();
  await expect(button(guest, "Start")).toBeVisible();
  await host.goto(`./#/${code}`);
  await expect(button(host, "Start")).toBeVisible();
  await expect(button(guest, "Start")).toHaveCount(0);
});

test("a refusal is worded, even over an open sheet", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await joinRoom(guest, await openRoom(host, "fearz"));
  for (const page of [guest, host]) {
    await button(page, "Change your name and animal").click();
    await page.getByRole("radio", { name: "Owl" }).check();
  }
  await button(host, "Done").click();
  await expect(seats(host).first()).toHaveText("Owl");
  await button(guest, "Done").click();
  await expect(guest.getByRole("dialog").getByText("Someone else has that animal.")).toBeVisible();
});

test("the About page credits every package of art or letters, with its licence", async ({
  device,
}) => {
  const page = await device();
  await page.getByRole("link", { name: "About" }).click();
  const { dependencies } = JSON.parse(
    readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
  );
  const art = Object.keys(dependencies).filter((name) =>
    /^(@(dicebear|fontsource|iconify-json)\/|cldr-)/.test(name),
  );
  // The printed kits take this font from a crate.
  art.push("dejavu");
  await expect(page.getByRole("listitem")).toHaveCount(art.length);
  for (const name of art)
    await expect(page.getByRole("listitem").filter({ hasText: name })).toContainText(
      /licen[cs]e|commercial use/i,
    );
});

test("a lobby survives kill -9 without a reload, and a tap made meanwhile counts once", async ({
  device,
  server,
}) => {
  const [host, guest] = [await device(), await device()];
  await joinRoom(guest, await openRoom(host, "fearz", "Ana"), "Ben");
  let loads = 0;
  for (const page of [host, guest]) page.on("load", () => loads++);

  await server.kill9();
  await expect(host.getByText("Reconnecting…")).toBeVisible();
  await askForComputer(host);
  await server.restart();

  for (const page of [host, guest]) {
    await expect(seats(page)).toHaveText(["Ana", "Ben", /./]);
    await expect(page.getByText("Reconnecting…")).toBeHidden();
  }
  await startGame(host, guest);
  expect(loads).toBe(0);
});

test("a game starts with storage switched off", async ({ device }) => {
  const page = await device();
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })`,
  );
  await page.reload();
  await playComputer(page, "whos-who");
  // It cannot know that it has had the guided round.
  await button(page, "Skip").click();
  await button(page, "Menu").click();
  await expect(button(page, "Back to the lobby")).toBeVisible();
});
