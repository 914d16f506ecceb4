import { expect, test } from "vitest";
import { addFile } from "../joining/add-file.ts";
import { keyOf } from "../sync/fields.ts";
import { merge } from "../sync/merge.ts";
import { liveUploads, NOTHING_YET, waiting } from "../sync/stored.ts";
import { editReaction, toDraft, toWork, type Work, withoutPicture } from "../work.ts";

const base: Work = { title: "", people: [] };
const hop = editReaction(base, "clap", { words: "Hop", picture: "local-1" });
const uploads = { "local-1": "photo-1" };

test("a reaction's photo is uploaded, saved and known again as a card's is", () => {
  expect(waiting({ ...NOTHING_YET, work: hop })).toEqual(["local-1"]);
  expect(toDraft(hop, {}).wording?.reactions).toEqual({ clap: { words: "Hop" } });
  const draft = toDraft(hop, uploads);
  expect(draft.wording?.reactions).toEqual({ clap: { words: "Hop", picture: "photo-1" } });
  expect(liveUploads({ ...NOTHING_YET, base: draft, uploads })).toEqual(uploads);
  expect(toWork(draft, uploads)).toEqual(hop);
  expect(waiting({ ...NOTHING_YET, work: withoutPicture(hop, "local-1") })).toEqual([]);
});

test("a reaction that is as it was is not saved", () => {
  const cleared = editReaction(hop, "clap", { words: "", picture: undefined });
  expect(toDraft(cleared, uploads).wording?.reactions).toBeUndefined();
});

test("words and pictures from two devices are merged, and clash only in the same place", () => {
  const mine = editReaction(editReaction(hop, "clap", { words: "Jump" }), "wink", {
    words: "Grin",
  });
  const theirs = editReaction(editReaction(hop, "clap", { picture: "emoji:frog" }), "wink", {
    words: "Nod",
  });
  const { work, clashes } = merge({ base: hop, mine, theirs }, uploads);
  expect(work.wording?.reactions).toEqual({
    clap: { words: "Jump", picture: "emoji:frog" },
    wink: { words: "Nod" },
  });
  expect(clashes).toEqual([{ key: keyOf("acted", "wink", "words"), mine: "Grin", theirs: "Nod" }]);
});

test("an import adds reactions, and replaces one only when told to", () => {
  const file = editReaction(editReaction(base, "clap", { words: "Jump" }), "wink", {
    words: "Grin",
  });
  const words = (overrule: boolean) =>
    Object.values(addFile(hop, file, { overrule }).work.wording?.reactions ?? {}).map(
      (one) => one.words,
    );
  expect([words(false), words(true)]).toEqual([
    ["Hop", "Grin"],
    ["Jump", "Grin"],
  ]);
});
