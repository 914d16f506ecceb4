import type {
  FearzMove,
  FearzView,
  OneSecretMove,
  OneSecretView,
  WhosWhoMove,
  WhosWhoView,
} from "../../src/wire/generated.ts";
import { lookAndPutDown } from "../players/fearz.ts";
import { fearCard, guess, TABLET } from "../players/fearz-tablet.ts";
import { askPicture, call, flaps } from "../players/whos-who.ts";
import { makeDeck, photos } from "../support/decks.ts";
import { expect } from "../support/fixtures.ts";
import { button, openSharedDevice, startGame } from "../support/rooms.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { type Tour, test } from "./tour.ts";

const PAIR = ["Ana", "Ben"];

/** Without this check, a tour that reached no controls would pass. */
function expectTapped(tour: Tour, ...names: string[]): void {
  expect(tour.tapped).toEqual(expect.arrayContaining(names));
}

test("the first pages take a double tap as one", async ({ device, startTour }) => {
  const tour = await startTour(await device());
  await tour.explore(/^(Make your own|Play with friends|Home|Back)$/);
  expectTapped(tour, "Play the computer", "Settings", "Next");
});

test("the ways to play, and a room's door, take a double tap as one", async ({
  device,
  startTour,
}) => {
  const page = await device();
  const tour = await startTour(page);
  await page.goto("./#/fearz/where");
  await tour.explore();
  const scripted = await ScriptedRoom.open(page, "fearz");
  await scripted.sit("Ana");
  await page.goto(`./#/${scripted.code}`);
  await expect(button(page, "Join")).toBeVisible();
  await tour.explore(/^(Settings|Watch|Be the big screen|Home)$/);
  expectTapped(tour, "This is the big screen", "Join", "That’s me");
});

test("the editor takes a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  await makeDeck(page, await photos(page, ["Ana", "Ben", "Cy", "Di", "Eva", "Flo"]));
  await tour.explore(/^(Play|Settings|Home|Back)$/);
  expectTapped(tour, "Add photos", "Your private link");
});

test("a lobby takes a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  const scripted = await ScriptedRoom.open(page, "fearz");
  await scripted.sit("Ana", "Ben");
  await scripted.show(page, 0);
  await expect(button(page, "Start")).toBeVisible();
  await tour.explore(/^(Settings|How to play|Be the big screen|Home|Back)$/);
  expectTapped(tour, "Start", "Remove", "Leave", "Add a computer player");
});

test("asking in Who's Who takes a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  const scripted = await ScriptedRoom.begin<WhosWhoView, WhosWhoMove>([page], "whos-who", PAIR);
  await scripted.play(0, { type: "helper", on: false });
  await tour.explore(/^(Settings|How to play|Host controls|Be the big screen|Home)$/);
  expectTapped(tour, "Menu", "Cancel", "Ask it!", "Is it one of these?", "End turn");
});

test("one device and the coach take a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  await openSharedDevice(page, "whos-who", "one_device", PAIR);
  await startGame(page);
  await tour.explore();
  const scripted = await ScriptedRoom.begin<WhosWhoView, WhosWhoMove>([page], "whos-who", PAIR, {
    mode: "face_to_face",
  });
  await scripted.play(0, { type: "coach", on: true });
  await expect(button(page, "Ask this")).toBeVisible();
  await tour.explore(/^(Menu|Helpers|Ask by picture|Pictures)$/);
  expectTapped(tour, "Press and hold", "Ask this", "Done");
});

test("the end of Who's Who takes a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  const scripted = await ScriptedRoom.begin<WhosWhoView, WhosWhoMove>([page], "whos-who", PAIR, {
    target: 1,
  });
  await scripted.play(0, { type: "helper", on: false });
  await askPicture(page, "Hat");
  await expect(button(page, "Ask")).toBeHidden();

  const card = (await scripted.view(1)).me?.card;
  const others = [...Array(18).keys()].filter((face) => face !== card);
  await scripted.play(0, { type: "close", round: 1, faces: others });
  await expect(flaps(page, false)).toHaveCount(1);
  await tour.explore();
  await call(page, /^Call /);
  await expect(button(page, "See who won")).toBeVisible();
  await tour.explore();
  expectTapped(tour, "Yes, call!", "See who won", "Rematch", "Back to the lobby");
});

test("a vote in One secret takes a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  const scripted = await ScriptedRoom.begin<OneSecretView, OneSecretMove>(
    [page],
    "one-secret",
    [...PAIR, "Cy"],
    { timer: 120 },
  );
  const { turn } = await scripted.view(0);
  await scripted.play(1, { type: "propose", turn, choice: { ask: { faces: [0, 1] } } });
  await expect(button(page, "Close the vote")).toBeVisible();
  await tour.explore(/^(Menu|Ask)$/);
  expectTapped(tour, "Close the vote", "Yes, call!");
});

test("Fearz! on a phone takes a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  const scripted = await ScriptedRoom.begin<FearzView, FearzMove>([page], "fearz", PAIR);
  await scripted.play(1, { type: "ready", round: 1 });
  await tour.explore();
  await lookAndPutDown(page);
  await expect(fearCard(page, 1)).toBeVisible();
  await tour.explore();

  const monster = (await scripted.view(1)).me?.hand?.monster ?? "ghost";
  await scripted.play(0, { type: "guess", round: 1, seat: 1, monster });
  await expect(button(page, "Next round")).toBeVisible();
  await tour.explore();
  expectTapped(tour, "Put them down", "Clap", "Guess!", "Close", "Next round");
});

test("acted Fearz! takes a double tap as one", async ({ device, startTour }) => {
  const page = await device();
  const tour = await startTour(page);
  const scripted = await ScriptedRoom.begin<FearzView, FearzMove>([page], "fearz", PAIR, {
    mode: "video_call",
  });
  for (const seat of [0, 1]) await scripted.play(seat, { type: "ready", round: 1 });
  await expect(fearCard(page, 1)).toBeVisible();
  await tour.explore();
  expectTapped(tour, "Next card", "Guess!");
});

test("Fearz! on a tablet takes a double tap as one", async ({ device, startTour }) => {
  const page = await device(TABLET);
  const tour = await startTour(page);
  await openSharedDevice(page, "fearz", "tablet_only", PAIR);
  await startGame(page);
  // The deal is by holding, and `fearz/tablet.spec.ts` double-taps it.
  const scripted = await ScriptedRoom.of([page]);
  for (const seat of PAIR.keys())
    await scripted.send(0, { type: "play", game: 1, seat, move: { type: "ready", round: 1 } });
  await expect(fearCard(page, 1)).toBeVisible();
  await tour.explore();
  expectTapped(tour, "Turn the next card", "Peek", "Guess!");
});

test("a tablet's lobby takes a double tap as one", async ({ device, startTour }) => {
  const page = await device(TABLET);
  const tour = await startTour(page);
  await openSharedDevice(page, "fearz", "cards_and_tablet", ["Ana", "Ben", "Cy"]);
  await tour.explore();
  expectTapped(tour, "Remove Ana", "Add this player");
});

test("printed cards take a double tap as one", async ({ device, startTour }) => {
  const page = await device(TABLET);
  const tour = await startTour(page);
  await openSharedDevice(page, "fearz", "cards_and_tablet", ["Ana", "Ben", "Cy"]);
  await startGame(page);
  await button(page, "We are ready").click();
  await expect(fearCard(page, 1)).toBeVisible();
  await guess(page, 1, 2, "Wrong");
  await button(page, "Play on").click();
  await tour.explore();

  await guess(page, 0, 1, "Right");
  for (const _ of [2, 3]) {
    await button(page, "Next round").click();
    await button(page, "We are ready").click();
    await guess(page, 0, 1, "Right");
  }
  await expect(button(page, "See who won")).toBeVisible();
  await tour.explore();
  expectTapped(tour, "Play on", "Cancel", "Undo", "Take it back", "Right");
  expectTapped(tour, "See who won", "Undo the last guess");
});
