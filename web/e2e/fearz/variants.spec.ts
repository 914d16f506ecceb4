import {
  expectFit,
  expectPoints,
  fearCard,
  guess,
  lookAndPutDown,
  nameMonster,
  picture,
  reactTruly,
  revealed,
  rival,
  secretCards,
  switchOn,
} from "../players/fearz.ts";
import { expect, MOVING, test } from "../support/fixtures.ts";
import {
  addComputer,
  button,
  joinRoom,
  openRoom,
  seats,
  startGame,
  watchRoom,
} from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { expectSeen, watchFor } from "../support/visibility.ts";

test("ten players fit a small phone, in every stage", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await joinRoom(guest, await openRoom(host, "fearz", "Maximiliana Wolfenstein"));
  const scripted = await ScriptedRoom.of([host]);
  for (let count = 0; count < 8; count++) await scripted.send(0, { type: "add_computer" });
  await startGame(host, guest);
  await expect(seats(host)).toHaveCount(10);
  await expectFit(host);
  const hands = await Promise.all([host, guest].map(lookAndPutDown));

  await reactTruly(guest, hands[1], 1);
  await expectFit(host);
  await expect
    .poll(async () => (await fearCard(host, 1).boundingBox())?.width)
    .toBeGreaterThan(180);
  await reactTruly(host, hands[0], 1);
  await expect(fearCard(host, 2)).toBeVisible();
  await rival(host, 1).click();
  await expectFit(host);
  await nameMonster(host, hands[1].monster);
  await expectPoints(revealed(host), [3, 3, 2, 2, 2, 2, 2, 2, 2, 2]);
  await expectFit(host);
});

test("with the scream there is one card and one reaction; the slower of two guesses is told", async ({
  device,
  server,
}) => {
  const pages = [await device(MOVING), await device()];
  const [ana, ben] = pages;
  await ScriptedRoom.begin(pages, "fearz", ["Ana", "Ben"], { scream: true });
  await expect(secretCards(ana)).toHaveCount(1);
  const hands = await Promise.all(pages.map(lookAndPutDown));
  await expect(ana.getByRole("group", { name: "Your reaction" }).getByRole("button")).toHaveText([
    "Scream",
    "Not mine",
  ]);

  const seen = await watchFor(ben, "[role=img]");
  for (let turned = 1, choices = [""]; !choices.includes("Scream"); turned++)
    choices = await Promise.all(pages.map((page, seat) => reactTruly(page, hands[seat], turned)));
  await expectSeen(seen, / screams\.$/);

  // Both guesses wait for the server, so neither player can see the other's first.
  await server.kill9();
  await guess(ana, 1, hands[1].monster);
  await guess(ben, 0, hands[0].monster);
  const told = await Promise.all(pages.map((page) => watchFor(page, ".toast")));
  await server.restart();
  const toasts = async () => (await Promise.all(told.map((seen) => seen()))).flat();
  await expectSeen(toasts, /Someone was quicker!/);
  for (const page of pages) await expectPoints(revealed(page), [3, 3]);
  await expect(secretCards(ana)).toHaveCount(2);
});

test("no peeking, a timer that runs out, and an onlooker without controls", async ({ device }) => {
  const [host, onlooker] = [await device(), await device()];
  const code = await openRoom(host, "fearz", "Ana");
  await addComputer(host);
  await switchOn(host, "No peeking");
  await host.getByRole("radio", { name: "5 seconds" }).click();
  await startGame(host);
  await watchRoom(onlooker, code);
  await expect(picture(onlooker, /^.Ana. is still looking/)).toBeVisible();
  await expect(secretCards(onlooker)).toHaveCount(0);

  const [own, watched] = [
    await watchFor(host, "[role=img]"),
    await watchFor(onlooker, "[role=img]"),
  ];
  await lookAndPutDown(host);
  await expect(picture(host, /No peeking!/)).toBeVisible();
  await expect(button(host, "Hold to see your cards")).toHaveCount(0);
  await expect(host.getByRole("timer")).toHaveAccessibleName(/^[1-5] seconds? left$/);
  await expectSeen(own, /has chosen/);
  await expectSeen(watched, /^.Ana. ran out of time/);
  await expect(onlooker.getByRole("button")).toHaveAccessibleName("Menu");
});
