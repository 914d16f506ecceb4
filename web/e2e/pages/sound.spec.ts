import type { Page, WebSocketRoute } from "@playwright/test";
import type { Sound } from "../../src/sound/recipes.ts";
import {
  fearCard,
  guess,
  lookAndPutDown,
  peek,
  reactTruly,
  revealed,
  switchOn,
} from "../players/fearz.ts";
import { askPicture, askWords, cardOf, flap, setTarget } from "../players/whos-who.ts";
import { expectHeard, recordAudio, recordedAudio } from "../support/audio.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, joinRoom, openRoom, startGame, winnerHeading } from "../support/rooms.ts";

async function toggle(page: Page, name: string): Promise<void> {
  await button(page, "Settings").click();
  await page.getByRole("switch", { name }).click();
  await page.keyboard.press("Escape");
}

async function readAloud(page: Page): Promise<void> {
  await recordAudio(page);
  await toggle(page, "Read aloud");
  await expectHeard(page, ["I will read the game aloud."], []);
}

test("Who’s Who is heard, but no card or flap is", async ({ device }) => {
  const [amy, bo] = [await device(), await device()];
  await readAloud(amy);
  // Bo's browser has neither sounds nor voices.
  await bo.addInitScript(() => {
    localStorage.setItem("guesswork:speech", "on");
    for (const name of ["AudioContext", "speechSynthesis"]) Reflect.deleteProperty(window, name);
  });
  await bo.reload();
  await joinRoom(bo, await openRoom(amy, "whos-who", "Amy"), "Bo");
  await expectHeard(amy, ["Bo has joined."], ["arrival"]);
  await setTarget(amy, 1);
  await switchOn(amy, "Early call");
  await startGame(amy, bo);
  await expectHeard(amy, ["Your turn! Ask a question."], ["deal", "turn"]);
  expect((await recordedAudio(amy)).locks).toBe(1);

  const his = await cardOf(bo);
  const hat = his.traits.includes("Hat");
  await askPicture(amy, "Hat");
  const answer = hat ? "Yes, they are wearing a hat." : "No, they are not wearing a hat.";
  await expectHeard(amy, [`Are they wearing a hat? ${answer}`], [hat ? "yes" : "no", "flap"]);
  await button(amy, "End turn").click();
  await expectHeard(amy, ["It is Bo’s turn."], []);

  let line: WebSocketRoute | undefined;
  let reachable = true;
  await amy.routeWebSocket(/./, (socket) => {
    line = socket;
    if (reachable) socket.connectToServer();
    else socket.close();
  });
  await amy.reload();
  await flap(amy, (await cardOf(amy)).name).click();
  await expectHeard(amy, [], []);

  await askWords(bo, "Do they like jam?");
  await expectHeard(amy, ["Bo asked: Do they like jam?"], ["turn"]);
  await button(amy, "No").click();
  await expectHeard(amy, ["The answer is no."], ["no"]);

  reachable = false;
  await line?.close();
  await expect(amy.getByText("Reconnecting…")).toBeVisible();
  await button(bo, "End turn").click();
  await expect(button(bo, "End turn")).toBeHidden();
  reachable = true;
  await button(amy, "Call now").click();
  await expectHeard(amy, [], []);

  await flap(amy, his.name).click();
  await button(amy, "Yes, call!").click();
  const verdict = `You called ${his.name}, and that is right! You win the round!`;
  await expectHeard(amy, [verdict], ["breath", "right", "round"]);
  await button(amy, "See who won").click();
  await expectHeard(amy, ["You win!"], ["game"]);
  await expect.poll(async () => (await recordedAudio(amy)).locks).toBe(0);
  expect(new Set((await recordedAudio(amy)).voices)).toEqual(new Set(["local"]));

  await amy.reload();
  expect(await winnerHeading(amy)).toBe("You win!");
  await expectHeard(amy, [], []);
});

test("Fearz! is heard, but no secret is, and muting silences it", async ({ device }) => {
  const [amy, bo] = [await device(), await device()];
  await readAloud(amy);
  await joinRoom(bo, await openRoom(amy, "fearz", "Amy"), "Bo");
  await startGame(amy, bo);
  const hers = await lookAndPutDown(amy);
  await peek(amy);
  await expectHeard(amy, ["Bo has joined."], ["arrival", "deal"]);

  const his = await lookAndPutDown(bo);
  const choices = [await reactTruly(amy, hers, 1)];
  await expect(bo.getByRole("img", { name: /Amy.* has chosen/ })).toBeVisible();
  await expectHeard(amy, [], ["flip"]);
  choices.push(await reactTruly(bo, his, 1));
  const frights = choices.filter((choice) => choice !== "Not mine");
  const sounds = frights.map((choice) => choice.toLowerCase() as Sound);
  await expect(fearCard(amy, 2)).toBeVisible();
  await expectHeard(amy, [], [...(sounds.length > 0 ? sounds : (["pass"] as const)), "flip"]);

  const wrong = ["Alien", "Dragon", "Ghost"].find((one) => one !== hers.monster) ?? "";
  await guess(bo, 0, wrong);
  await expectHeard(amy, [`No, Bo! The ${wrong} does not scare Amy.`], ["breath", "wrong"]);

  await button(amy, "Menu").click();
  await toggle(amy, "Sounds");
  await guess(amy, 1, his.monster);
  await expect(revealed(amy)).toHaveCount(2);
  await expectHeard(amy, [`Amy found Bo’s monster: the ${his.monster}!`], []);
});
