import { brotliCompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { avatarPicture } from "../src/art/avatars.ts";
import { backPicture } from "../src/art/backs.ts";
import { facePicture } from "../src/art/faces.ts";
import { monsterPicture } from "../src/art/monsters.ts";
import { reactionPicture } from "../src/art/reactions.ts";
import { featurePicture } from "../src/concepts/pictures.ts";
import { characters } from "./deck.ts";
import { gallery } from "./gallery.ts";

const pictures = gallery();

function expectDifferentPictures(urls) {
  for (const url of urls) expect(url).toMatch(/^data:image\/svg\+xml/);
  expect(new Set(urls).size).toBe(urls.length);
}

test.each([
  [
    "monster",
    monsterPicture,
    "alien dragon ghost mummy pumpkin skeleton spider vampire werewolf witch",
  ],
  [
    "reaction",
    reactionPicture,
    "clap hide laugh pass scratch scream shiver sneeze tongue wave wink yawn",
  ],
  ["avatar", avatarPicture, "fox panda frog lion cat dog rabbit owl penguin monkey koala tiger"],
  ["card back", backPicture, "monster reaction character fear"],
  [
    "character",
    facePicture,
    characters()
      .map(({ picture }) => picture)
      .join(" "),
  ],
])("every %s has a picture of its own", (_, picture, ids) => {
  expectDifferentPictures(ids.split(" ").map(picture));
});

test("every question about the deck has a picture of its own", () => {
  const questions = characters()
    .flatMap(({ traits }) => Object.entries(traits))
    .filter(([, is]) => is === true || typeof is === "string");
  const distinct = [...new Map(questions.map((question) => [question.join(), question])).values()];
  expect(distinct).toHaveLength(18);
  expectDifferentPictures(
    distinct.map(([trait, is]) => featurePicture({ trait, word: is === true ? null : is })),
  );
});

test("every monster shuts all of its eyes", () => {
  for (const [name, lids] of pictures)
    if (name.startsWith("eyelids/"))
      expect(lids.match(/<circle/g), name).toHaveLength(name.endsWith("alien") ? 3 : 2);
});

test("a name from someone's own deck has no built-in picture", () => {
  expect(facePicture("constructor")).toBeUndefined();
  expect(featurePicture({ trait: "hair", word: "green" })).toBeUndefined();
});

test("pictures use nothing that a PDF would rasterise or need a font for", () => {
  for (const [name, svg] of pictures) expect(svg, name).not.toMatch(/<(mask|filter|text|image)\b/);
});

test.each([
  ["faces", 45],
  ["monsters", 10],
  ["reactions", 15],
  ["avatars", 15],
  ["traits", 15],
  ["backs", 15],
])("%s weigh under %i kB compressed", (group, kilobytes) => {
  const files = [...pictures].filter(([name]) => name.startsWith(`${group}/`));
  expect(files).not.toHaveLength(0);
  expect(brotliCompressSync(files.join()).length).toBeLessThan(kilobytes * 1000);
});
