// Frame strips of Fearz! with ten players, and its frame times on the slow phone:
// `cargo xtask show`. STRIPS names another folder for the pictures. WebKit is that of `cargo xtask test`.
import { mkdirSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import type { FearzMove, FearzView, Reaction } from "../../src/wire/generated.ts";
import { monsterOf, putDown, type ScriptedFearz } from "../players/rivals.ts";
import { MOVING } from "../support/fixtures.ts";
import { ScriptedRoom } from "../support/scripted-room.ts";
import { PHONE } from "../tour/fit.ts";
import { keepPresent } from "../tour/party.ts";
import { expect, test } from "../webkit/fixtures.ts";
import { TABLET, TV } from "../webkit/page.ts";
import { report, slowDown } from "./measure.ts";

const NAMES = "Ana Ben Cleo Dev Elsa Finn Gus Hugo Ida Jin".split(" ");
const REACTIONS = "clap hide laugh scratch shiver sneeze tongue wave wink yawn".split(
  " ",
) as Reaction[];
const SEATS = [...NAMES.keys()];
const FOLDER = process.env.STRIPS ?? "test-results/strips";

/** Runs in the page. It can then be kept from hearing the room, and a guess waits to be moved on. */
const DIRECT = `{
  window.held = [];
  const start = setTimeout;
  window.setTimeout = (action, wait, ...rest) =>
    wait === 7500 ? 0 : [520, 1040].includes(wait) ? -held.push([wait, () => action(...rest)]) : start(action, wait, ...rest);
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => {
        if (window.deaf && event.data.includes('"view"')) event.stopImmediatePropagation();
        if (event.data.includes('"stage":"showing"')) window.deaf = true;
      });
    }
  };
}`;

test.use({ webkitMoves: true });

type Eye = { run: (script: string) => Promise<unknown>; picture: () => Promise<string> };

async function tableOfTen(helper: Page): Promise<ScriptedFearz> {
  const room = await ScriptedRoom.open<FearzView, FearzMove>(helper, "fearz", {
    look_again: false,
  });
  await room.sit(...NAMES);
  await keepPresent(helper, room, -1);
  return room;
}

async function react(room: ScriptedFearz, turned: number): Promise<void> {
  for (const seat of SEATS)
    await room.play(seat, {
      type: "react",
      round: 1,
      turned,
      choice: REACTIONS[(seat + turned) % 10],
    });
}

async function film(
  eye: Eye,
  room: ScriptedFearz,
  onTv: boolean,
): Promise<Record<string, string[]>> {
  const shows = (selector: string) =>
    expect.poll(() => eye.run(`!!document.querySelector('${selector}')`)).toBe(true);
  async function frames(...times: number[]): Promise<string[]> {
    const pictures = [];
    for (const time of times) {
      await eye.run(
        `document.getAnimations().forEach((one) => { one.pause(); one.currentTime = ${time}; })`,
      );
      // WebKit paints in the background, and its first picture would lack some layers.
      await eye.picture();
      pictures.push(await eye.picture());
    }
    return pictures;
  }
  const moveOn = (wait: number) =>
    eye.run(`held.forEach(([wait, run]) => wait === ${wait} && run())`);

  await eye.run(DIRECT);
  await eye.run(
    onTv
      ? `location.hash = "#/${room.code}/screen"`
      : `localStorage.setItem("guesswork:token:${room.code}", "${room.tokens[0]}"); location.hash = "#/${room.code}"`,
  );
  if (!onTv) {
    await shows("main .button-large");
    await eye.run(`document.querySelector("main .button-large").click()`);
  }
  await shows(".seat");
  const lobby = await frames(900);
  await room.start();
  await putDown(room, 1, SEATS);
  await shows(".fear-face");
  const turn = [...lobby, ...(await frames(150, 400, 1000))];
  await react(room, 1);
  await shows(".fearz-seat-scared");
  const reactions = await frames(600, 760, 1100, 1650);
  await eye.run("deaf = false");

  const guess = [];
  for (const round of [1, 2, 3]) {
    if (round > 1) await room.play(0, { type: "deal", round: round - 1 });
    if (round > 1) await putDown(room, round, SEATS);
    await room.play(1, {
      type: "guess",
      round,
      seat: round + 1,
      monster: await monsterOf(room, round + 1),
    });
    if (round > 1) continue;
    await shows(".guess-pointing");
    guess.push(...(await frames(400)));
    await moveOn(520);
    guess.push(...(await frames(500)));
    await moveOn(1040);
    guess.push(...(await frames(700, 1500)));
  }
  await shows(".fearz-onward .tone-sun");
  await eye.run(`document.querySelector(".fearz-onward .tone-sun").click()`);
  await shows(".winner-hero");
  return { turn, reactions, guess, win: await frames(300, 820, 1650, 4600) };
}

async function save(
  browser: Browser,
  name: string,
  strips: Record<string, string[]>,
): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const sheet = await browser.newPage({ viewport: { width: 1600, height: 100 } });
  for (const [scene, frames] of Object.entries(strips)) {
    const pictures = frames.map(
      (png) => `<img style="width:24.5%" src="data:image/png;base64,${png}">`,
    );
    await sheet.setContent(`<body style="margin:0">${pictures.join(" ")}`);
    await sheet.screenshot({ path: `${FOLDER}/${name}-${scene}.png`, fullPage: true });
  }
  await sheet.close();
}

for (const [name, size] of Object.entries({ phone: PHONE, tablet: TABLET, tv: TV })) {
  test(`strips in Chromium: ${name}`, async ({ device, browser }) => {
    const page = await device({ ...MOVING, viewport: size });
    const eye: Eye = {
      run: (script) => page.evaluate(script),
      picture: async () => (await page.screenshot()).toString("base64"),
    };
    await save(
      browser,
      `chromium-${name}`,
      await film(eye, await tableOfTen(await device()), size === TV),
    );
  });

  test(`strips in WebKit: ${name}`, async ({ webkit, device, browser }) => {
    await webkit.resize(size);
    const eye: Eye = {
      run: (script) => webkit.run(script.startsWith("!!") ? `return ${script}` : script),
      picture: () => webkit.picture(),
    };
    await save(
      browser,
      `webkit-${name}`,
      await film(eye, await tableOfTen(await device()), size === TV),
    );
  });
}

test("frame times on the slow phone, while ten players all react to six cards", async ({
  device,
}) => {
  const page = await device(MOVING);
  const room = await tableOfTen(await device());
  await room.show(page, 0);
  await room.start();
  await putDown(room, 1, SEATS);
  await expect(page.locator(".fear-face")).toBeVisible();
  await slowDown(await page.context().newCDPSession(page));
  await page.evaluate(`{
    window.times = [];
    const note = (now) => requestAnimationFrame(note) && times.push(now);
    requestAnimationFrame(note);
  }`);
  for (let turned = 1; turned <= 6; turned++) {
    await react(room, turned);
    await page.locator(`[aria-label^="Fear card ${turned + 1}:"]`).waitFor({ state: "attached" });
    // A quick child's look at the card, during which it leaps and blinks.
    await page.waitForTimeout(1500);
  }
  const times = await page.evaluate<number[]>("times");
  const gaps = times
    .slice(1)
    .map((time, at) => time - times[at])
    .sort((a, b) => a - b);
  console.log(
    `${gaps.length} frames, ${((100 * gaps.filter((gap) => gap < 20).length) / gaps.length).toFixed(1)}% under 20 ms, the slowest ${Math.round(gaps.at(-1))} ms`,
  );
  report(
    "A frame with ten players, p95",
    Math.round(gaps[Math.floor(gaps.length * 0.95)]),
    "ms",
    20,
  );
});
