import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { FearzSet } from "../../src/wire/generated.ts";
import { answerDoor } from "../players/own-decks.ts";
import {
  expectSaved,
  nameFields,
  openTab,
  photo,
  photos,
  pickFiles,
  playLink,
} from "../support/decks.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, expectGame, openRoom, roomCode, seats, startGame } from "../support/rooms.ts";

const PETS = "Rex Tom Bun Pip Ziggy Goldie Nibbles Polly Speedy Shadow".split(" ");

/** Gives the pack that the page's room last sent. Call it before the page opens a room. */
function watchPack(page: Page): () => FearzSet | null | undefined {
  let pack: FearzSet | null | undefined;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(`${payload}`);
      if ("pack" in message) pack = message.pack;
    }),
  );
  return () => pack;
}

async function makeSet(page: Page, names: string[]): Promise<void> {
  await page.getByRole("link", { name: /^Fearz!/ }).click();
  await button(page, "Your own monsters").click();
  await expect(page.getByRole("dialog")).toContainText(
    "ten pictures, or six for the easy game, and no questions",
  );
  await button(page, "Make your own").click();
  await pickFiles(page, "Add photos", await photos(page, names));
  await expect(nameFields(page)).toHaveCount(names.length, { timeout: 45_000 });
  await expectSaved(page);
}

test("ten photos and two reworded reactions are played and printed", async ({ device }, info) => {
  const [host, guest] = [await device(), await device()];
  const pack = watchPack(guest);
  await makeSet(host, PETS);
  await openTab(host, "Reactions");
  await host.getByRole("textbox", { name: "In place of “Clap”" }).fill("Hop on one leg");
  await button(host, "Picture in place of “Clap”").click();
  await host.getByRole("searchbox").fill("kangaroo");
  await button(host, "kangaroo").click();
  await host.getByRole("textbox", { name: "In place of “Wink”" }).fill("Grin");
  await button(host, "Picture in place of “Wink”").click();
  await pickFiles(host, "Add a photo", [await photo(host, "grin.jpg")]);
  await expect(button(host, "Rotate")).toBeVisible();
  await button(host, "Done").click();
  await expect(
    button(host, "Picture in place of “Wink”").locator("img[src^='blob:']"),
  ).toBeVisible();
  await expectSaved(host);
  await button(host, "Play").click();
  await expect(button(host, /^Monsters: .My monsters/)).toBeVisible();

  await button(host, "Print and play").click();
  const started = host.waitForEvent("download");
  await button(host, "Download the PDF").click();
  await (await started).saveAs(info.outputPath("fearz.pdf"));
  const pdf = readFileSync(info.outputPath("fearz.pdf"), "latin1");
  expect([/\/Type\s*\/Page\b/g, /DCTDecode/g].map((it) => pdf.match(it)?.length)).toEqual([15, 11]);
  await button(host, "Close").click();

  await host.getByRole("link", { name: "Play with friends" }).click();
  await button(host, /^On a video call/).click();
  await expect(seats(host)).toHaveCount(1);
  await guest.goto(`./#/${roomCode(host)}`);
  await guest.getByRole("textbox", { name: "Your name" }).fill("Gran");
  await guest.keyboard.press("Enter");
  await expect(guest.locator(".claim-number strong")).toBeVisible();
  expect(pack()).toBeUndefined();
  const fetched = new Set<string>();
  guest.on(
    "response",
    (reply) => reply.ok() && /photos\/|kangaroo/.test(reply.url()) && fetched.add(reply.url()),
  );
  await answerDoor(host, guest, "Gran", "Let in");
  await button(guest, "Join").click();
  await startGame(host, guest);
  expect(Object.values(pack()?.monsters ?? {}).map(({ name }) => name)).toEqual(PETS);
  expect(pack()?.reactions).toEqual({
    clap: { words: "Hop on one leg", picture: "emoji:kangaroo" },
    wink: { words: "Grin", picture: expect.stringMatching(/^photo-/) },
  });
  await expect.poll(() => fetched.size).toBe(12);

  await host.goto("./#/whos-who");
  await expect(button(host, /^Faces: .Classic faces/)).toBeVisible();
});

test("six photos make the easy game, also for whoever has the play link", async ({ device }) => {
  const [maker, friend] = [await device(), await device()];
  const pack = watchPack(friend);
  await makeSet(maker, PETS.slice(0, 5));
  await expect(maker.getByText("Add 1 more with a picture for the easy game.")).toBeVisible();
  await pickFiles(maker, "Add photos", await photos(maker, ["Goldie"]));
  await expect(maker.getByText(/^Enough for the easy game/)).toBeVisible();
  await expectSaved(maker);

  await friend.goto(await playLink(maker));
  await expect(button(friend, /^Monsters: .My monsters/)).toBeVisible();
  await button(friend, "Play the computer").click();
  await expectGame(friend);
  expect(pack()?.monsters.skeleton?.name).toBe("Goldie");
});

test("a room changes its monsters, and goes back to the usual ones", async ({ device }) => {
  const page = await device();
  const pack = watchPack(page);
  await openRoom(page, "fearz");
  for (const [choice, alien] of [
    ["Animals", "Dog"],
    ["The usual monsters", undefined],
  ] as const) {
    await button(page, "Change the game").click();
    await button(page, choice).click();
    await button(page, "On to Fearz!").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(pack()?.monsters.alien?.name).toBe(alien);
  }
});
