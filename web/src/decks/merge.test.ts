import { expect, test } from "vitest";
import type { Character } from "../wire/generated.ts";
import { merge } from "./merge.ts";
import { sameDraft, toDraft, toWork, type Work } from "./work.ts";

const deck = (...characters: Character[]): Work => toWork({ title: "", characters }, {});
const mine = deck(
  { name: "Ana", picture: "photo-1", traits: { long_hair: true, hat: false } },
  { name: "Ben", traits: {} },
);
const theirs = deck(
  { name: " ANA", traits: { "Long hair": false, hat: true } },
  { name: "Cy", picture: "photo-2", traits: { "Long hair": true } },
);

test("a file fills gaps and adds people, and what it disputes is kept and named", () => {
  const { work, ...counts } = merge(mine, theirs);
  expect(counts).toEqual({ added: 1, matched: 1, differing: ["Ana"], leftOut: [] });
  expect(toDraft(work, {}).characters).toEqual([
    { name: "Ana", picture: "photo-1", traits: { long_hair: true, hat: true } },
    { name: "Ben", traits: {} },
    { name: "Cy", picture: "photo-2", traits: { long_hair: true } },
  ]);
});

test("a file that overrules still takes no photo away", () => {
  expect(merge(mine, theirs, true).work.people[0]).toMatchObject({
    picture: "photo-1",
    traits: { long_hair: false },
  });
});

test("those who do not fit are named", () => {
  const full = deck(...Array.from({ length: 63 }, (_, n) => ({ name: `${n}`, traits: {} })));
  expect(merge(full, theirs)).toMatchObject({ added: 1, leftOut: ["Cy"] });
});

test("a photo keeps its local name here, and has the server's there", () => {
  const uploads = { "local-a": "photo-1" };
  const draft = toDraft(mine, {});
  const work = toWork(draft, uploads);
  expect(work.people[0]?.picture).toBe("local-a");
  expect(sameDraft(toDraft(work, uploads), draft)).toBe(true);
  expect(sameDraft(toDraft(work, {}), draft)).toBe(false);
});
