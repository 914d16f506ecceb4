import { expect, test } from "./support/fixtures.ts";
import { replaySaved } from "./support/record.ts";
import {
  button,
  expectGame,
  joinRoom,
  openRoom,
  startGame,
  winnerHeading,
} from "./support/rooms.ts";

test("once a game is won, a guest can save it and start the rematch", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await joinRoom(guest, await openRoom(host, "whos-who", "Ana"), "Ben");
  // The shortest game there is: one round, ended by a call on the first turn.
  await host.getByRole("radio", { name: "1", exact: true }).check();
  await host.getByRole("switch", { name: /^Early call/ }).check();
  await startGame(host, guest);
  await button(host, "Call now").click();
  await host.getByLabel("Your flaps").getByRole("button").first().click();
  await button(host, "Yes, call!").click();
  for (const page of [host, guest]) await button(page, "See who won").click();

  const headings = [await winnerHeading(host), await winnerHeading(guest)];
  const winner = headings.indexOf("You win!");
  expect(headings).toEqual(winner === 0 ? ["You win!", "Ana wins!"] : ["Ben wins!", "You win!"]);
  const verdict = await replaySaved(guest);
  expect(verdict).toMatchObject({ winner });

  await button(guest, "Rematch").click();
  for (const page of [host, guest]) await expectGame(page);
});
