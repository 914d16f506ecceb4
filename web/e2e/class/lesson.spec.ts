import { readFileSync } from "node:fs";
import { named, names, saveDeck, shownPhotos } from "../players/own-decks.ts";
import { cardOf, flaps, news } from "../players/whos-who.ts";
import { audit } from "../support/access.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, roomCode } from "../support/rooms.ts";
import { expectFits, expectWhole, TV } from "../tour/fit.ts";
import { choose, joinClass, LAPTOP, openClass, Scripted } from "./lesson.ts";

const LONG_NAME = "Wolfeschlegelsteinhausen";

test("a lesson, from one code to the summary", async ({ server, device }) => {
  const [teacher, ana] = await Promise.all([device(LAPTOP), device()]);
  const code = await openClass(teacher, "Animals");
  await choose(teacher, "Partner answers");
  const [projector] = await Promise.all([
    teacher.context().waitForEvent("page"),
    button(teacher, "Open the projector’s page").click(),
  ]);
  await projector.setViewportSize(TV);

  await ana.getByRole("link", { name: "Join a game" }).click();
  await ana.getByRole("textbox").fill(code.toLowerCase());
  await button(ana, "Let’s go").click();
  await joinClass(ana, "=Ana");
  await expect(ana.getByText("Practice, until your teacher starts")).toBeVisible();
  const ben = await Scripted.join(server, code, LONG_NAME);
  await expect(projector.getByText("2 pupils")).toBeVisible();
  await expectWhole(projector, "the projector as pupils join");
  await audit(teacher, "a lesson's settings");

  await button(teacher, "Start the lesson").click();
  await expect(ana.getByText(/^You are playing with/)).toBeVisible();
  await expect.poll(() => ben.class.phase === "lesson" && ben.class.table !== null).toBe(true);
  if (!ben.isOnTurn) await button(ana, "End turn").click();
  await expect.poll(() => ben.isOnTurn).toBe(true);
  await ben.play({ type: "ask", question: { any: [{ faces: [0] }, { not: { faces: [0] } }] } });
  await button(ana, "No").click();
  await expect(ana.getByRole("alert")).toContainText("Have another look");
  await expectWhole(ana, "an untrue answer");
  await button(ana, "Yes").click();

  await button(ana, "Own words").click();
  await ana.getByRole("textbox", { name: "Your question" }).fill("Does it can fly?");
  await expect(ana.getByText("Nearly! We say: Can it fly?")).toBeVisible();
  await button(teacher, "Pause everyone").click();
  await expect(ana.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await expect(projector.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expectWhole(ana, "a pause");
  await button(teacher, "Go on").click();
  await expect(ana.getByRole("dialog", { name: "Paused" })).toBeHidden();
  await audit(ana, "a correction");
  await button(ana, "Ask it!").click();

  for (let count = 0; count < 6; count++) await Scripted.join(server, code, `Pupil ${count}`);
  await button(teacher, "Show on the projector: Does it can fly?").click();
  await expect(projector.getByText("Does it can fly?")).toBeVisible();
  expect(await projector.content()).not.toContain("Ana");
  await expectWhole(projector, "a question on the projector");
  await expectWhole(teacher, "the teacher's page on a laptop");
  await audit(teacher, "the teacher's page");

  const [card, order] = [await cardOf(ana), await names(ana)];
  await server.restart();
  await ana.reload();
  expect([await cardOf(ana), await names(ana)]).toEqual([card, order]);
  await expect(news(ana)).toContainText("Does it can fly?");

  await button(teacher, "End the lesson").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "End the lesson" }).click();
  await expect(ana.getByRole("heading", { name: "The lesson is over" })).toBeVisible();
  await expect(teacher.getByRole("heading", { name: "Two helping verbs (1)" })).toBeVisible();
  await audit(teacher, "the summary");
  const [file] = await Promise.all([
    teacher.waitForEvent("download"),
    button(teacher, "Save as a spreadsheet").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /^"'=Ana","Who’s Who",\d+,"Does it can fly\?","Can it fly\?",,\d+,\d+,\d+,"Two helping verbs","Can it fly\?"\r$/m,
  );

  await button(teacher, "Same lesson, new class").click();
  await expect(teacher.getByRole("switch", { name: "Partner answers" })).toBeChecked();
  expect(roomCode(teacher)).not.toBe(code);
  await teacher.goBack();
  await button(teacher, "Delete the class").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "Delete the class" }).click();
  await expect(ana.getByRole("heading", { name: "This class has gone" })).toBeVisible();
});

test("word tiles in the lesson's language, the other two games, and a new device", async ({
  server,
  device,
}) => {
  const [teacher, ana] = await Promise.all([device(LAPTOP), device()]);
  const code = await openClass(teacher, "Animals");
  await choose(teacher, "Español");
  await choose(teacher, "With word tiles");
  await ana.goto(`./#/${code}`);
  await joinClass(ana, "Ana");
  await button(ana, "Ask").click();
  await button(ana, "Rayas").click();
  const tile = (name: string) =>
    ana.getByRole("list", { name: "Words" }).getByRole("button", { name, exact: true });
  for (const word of ["rayas", "Tiene"]) await tile(word).click();
  await expect(ana.getByText("Nearly! We say: ¿Tiene rayas?")).toBeVisible();
  await expect(button(ana, "Ask it!")).toBeDisabled();
  await audit(ana, "a sentence strip");
  for (const word of ["rayas", "Tiene", "Tiene", "rayas"]) await tile(word).click();
  await button(ana, "Ask it!").click();
  await expect(news(ana)).toContainText(/(Sí, |No, no )tiene rayas/);

  await button(teacher, "Start the lesson").click();
  await expect(ana.getByText("Practice, until your teacher starts")).toBeHidden();
  const card = await cardOf(ana);
  await choose(teacher, "Fearz!");
  await expect(ana.getByRole("heading", { name: "Fearz!" })).toBeAttached();
  await choose(teacher, "One secret");
  await expect(ana.getByRole("heading", { name: "One secret" })).toBeAttached();
  const other = await device({ viewport: TV });
  await other.goto(`./#/${code}`);
  await other.getByRole("link", { name: "This is the projector" }).click();
  await expect(other.getByRole("list", { name: "The characters" })).toBeVisible();
  await expectWhole(other, "One secret on the projector");
  await choose(teacher, "Who’s Who");
  expect(await cardOf(ana)).toEqual(card);

  for (let count = 1; count < 60; count++)
    await Scripted.join(server, code, count % 9 ? "" : LONG_NAME);
  await expect(other.getByText("60 pupils")).toBeVisible();
  await expectFits(other, "sixty on the projector", [TV]);
  await expectWhole(teacher, "thirty pairs");
  await other.goBack();
  await expect(other.getByRole("heading", { name: "This class is full" })).toBeVisible();
  const kept = await cardOf(ana);
  await button(other, "I was playing on another device").click();
  await button(teacher, "Who is it?").click();
  await button(teacher, "Ana").click();
  await button(teacher, "Hand it over").click();
  expect(await cardOf(other)).toEqual(kept);
  await expect(ana.getByRole("heading", { name: "This class is full" })).toBeVisible();
});

test("photos need one Let all in, and the teacher moves by a private link", async ({
  server,
  device,
}) => {
  const [teacher, ana, ben] = await Promise.all([device(LAPTOP), device(), device()]);
  const { key } = await saveDeck(server, teacher, named(4), 4);
  await teacher.goto(`./#/play/${key}`);
  await teacher.getByRole("link", { name: "Home" }).click();
  const code = await openClass(teacher);
  for (const pupil of [ana, ben]) await pupil.goto(`./#/${code}`);
  await expect(teacher.getByText("2 devices are at the door")).toBeVisible();
  await expectWhole(teacher, "pupils at the door");
  await button(teacher, "Let all in").click();
  await joinClass(ana, "Ana");
  await expect(button(ben, "Join")).toBeVisible();

  await button(teacher, "Move to another device").click();
  await teacher.getByRole("dialog").getByRole("button", { name: /^Show/ }).click();
  const link = await teacher.getByText(/host-/).innerText();
  await ben.goto(`./${new URL(link).hash}`);
  await expect(teacher.getByRole("heading", { name: "Knock, knock!" })).toBeVisible();
  await choose(ben, "I play the odd one out");
  await button(ben, "Start the lesson").click();
  await button(ben, /^Your game with/).click();
  for (const page of [ana, ben]) await expect(shownPhotos(flaps(page)).first()).toBeVisible();
  expect(ben.url()).not.toContain("host-");
});
