import { answerDoor, playRound, shownPhotos } from "./own-decks-rooms.ts";
import { makeDeck, photos, playDeck } from "./support/decks.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, roomCode, seats, startGame, winnerHeading } from "./support/rooms.ts";
import { END, flaps, STILL, setTarget } from "./whos-who-player.ts";

const FAMILY = "Ana Bo Cy Di Ed Flo Gus Hal Ida Jo Kai Lu Mo Ned Oz Pia Zoë 李".split(" ");

test("from 18 photos to a finished game with a second device", async ({ device }) => {
  const [host, guest] = [await device(STILL), await device(STILL)];
  await makeDeck(host, await photos(host, FAMILY));
  await playDeck(host);
  await host.getByRole("link", { name: "Play with friends" }).click();
  await button(host, /^A screen each/).click();
  await expect(seats(host)).toHaveCount(1);

  await guest.goto(`./#/${roomCode(host)}`);
  await guest.getByRole("textbox", { name: "Your name" }).fill("Gran");
  await guest.keyboard.press("Enter");
  await answerDoor(host, guest, "Gran", "Let in");
  await button(guest, "Join").click();
  await setTarget(host, 1);
  await startGame(host, guest);
  for (const page of [host, guest])
    await expect(shownPhotos(flaps(page).locator(".who-flap-leaf"))).toHaveCount(18);

  await Promise.all([playRound(host), playRound(guest)]);
  await expect(shownPhotos(guest.locator(".who-reveal")).first()).toBeVisible();
  for (const page of [host, guest]) await button(page, END).click();
  const headings = [await winnerHeading(host), await winnerHeading(guest)];
  expect(headings.filter((heading) => heading === "You win!")).toHaveLength(1);
});
