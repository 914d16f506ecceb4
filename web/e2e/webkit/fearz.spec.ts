import * as phone from "../players/fearz.ts";
import { button, joinRoom } from "../support/rooms.ts";
import { addPlayers, expect, openLobby, test } from "./fixtures.ts";
import { TABLET, TV, type WebKitPage } from "./page.ts";

async function monsterShown(page: WebKitPage): Promise<string> {
  return (await page.read("[role=img]", /^Monster card: /)).replace("Monster card: ", "");
}

test("a whole game of Fearz!, against a friend in Chromium", async ({ webkit, device }) => {
  const ben = await device();
  await joinRoom(ben, await openLobby(webkit, "fearz", /^A screen each/), "Ben");
  await webkit.offers("Start");
  await webkit.inspect("the lobby of Fearz");
  await webkit.inspectSheet("Host controls", "host controls");
  await webkit.tap("Start");

  // Between two players each right guess scores for both, so the third round's guesser wins.
  for (const round of [1, 2, 3]) {
    const inspect = async (screen: string) => round === 1 && webkit.inspect(screen);
    const mine = await monsterShown(webkit);
    await inspect("looking at the cards");
    await webkit.tap("Put them down");
    const his = await phone.lookAndPutDown(ben);
    await webkit.offers("Not mine");
    await inspect("choosing a reaction");
    if (round === 1) await webkit.inspectSheet("Menu", "the menu");
    await webkit.tap("Guess Ben’s monster", his.monster);
    await inspect("guessing");
    await webkit.tap("Guess!");
    await expect(phone.picture(phone.revealed(ben), `Monster card: ${mine}`)).toBeVisible();
    const onward = round < 3 ? "Next round" : "See who won";
    await webkit.offers(onward);
    await inspect("the reveal of Fearz");
    await webkit.tap(onward);
    await button(ben, onward).click();
  }
  await webkit.read(".winner h1", "You win!");
  await webkit.inspect("the winner");
});

test("Fearz! on a TV and round a tablet", async ({ webkit, device }) => {
  const [ana, ben] = [await device(), await device()];
  await webkit.resize(TV);
  await webkit.visit("fearz/where");
  await webkit.tap(/^Phones and a TV/, "This is the big screen");
  const code = (await webkit.read(".room-code")).replace(/\W/g, "");
  await joinRoom(ana, code, "Ana");
  await joinRoom(ben, code, "Ben");
  await webkit.offers("Start");
  await webkit.inspect("the lobby on a TV", [TV]);
  await webkit.tap("Start");
  await Promise.all([ana, ben].map(phone.lookAndPutDown));
  await webkit.read("[role=img]", /^Fear card \d/);
  await webkit.inspect("Fearz on a TV", [TABLET, TV]);
  for (const page of [ana, ben]) await page.close();

  await webkit.resize(TABLET);
  await openLobby(webkit, "fearz", /^One tablet/);
  await addPlayers(webkit, ["Ana", "Ben"]);
  await webkit.inspect("the lobby of a tablet");
  await webkit.tap("Start");
  let monster = "";
  for (const name of ["Ana", "Ben"]) {
    await webkit.read("h2", `Pass to ${name}`);
    await webkit.read("button[aria-disabled=false]", "Hold to look");
    if (name === "Ana") await webkit.inspect("passing the tablet");
    monster = await webkit.hold("Hold to look", async () => {
      await webkit.read("strong", "Now let go");
      return monsterShown(webkit);
    });
  }
  await webkit.tap("We are ready");
  await webkit.read("[role=img], button", /^Fear card 1/);
  await webkit.inspect("the table");
  for (const name of [/Ana/, /Ben/]) await webkit.tapOn(".tablet-place", name);
  await webkit.tap(monster);
  await webkit.inspect("naming a monster on the tablet");
  await webkit.tap("Guess!");
  await webkit.offers("Next round");
  await webkit.inspect("the end of a round on the tablet");
});
