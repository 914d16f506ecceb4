import { expect, test } from "vitest";
import { toCsv } from "./csv.ts";
import { commonestSlips, evenness } from "./figures.ts";

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t1", "＝1", "\u2068=1"])(
  "%j stays text in a spreadsheet",
  (text) => expect(toCsv([[text]], "en")).toMatch(/^\ufeff"'/),
);

test("quotes, separators and line breaks stay in their cell", () => {
  const row = ['a "b", c;\n=d', 3, null, "Zoë"];
  expect(toCsv([row], "en")).toBe('\ufeff"a ""b"", c;\n=d",3,,"Zoë"\r\n');
  expect(toCsv([row], "fr")).toBe('\ufeff"a ""b"", c;\n=d";3;;"Zoë"\r\n');
});

test("the best split of an odd number counts as even, and one face cannot be split", () => {
  const splits = [[9, 9], [4, 5], [2, 6], [0, 7], [1, 0], null];
  expect(splits.map((split) => evenness({ split }))).toEqual([1, 1, 0.5, 0, null, null]);
});

test("slips are counted by kind, the commonest first", () => {
  const asked = [["spelling"], ["article", "spelling"], null].map((slips) => ({
    correction: slips && { slips },
  }));
  const counted = commonestSlips(asked).map(([slip, all]) => [slip, all.length]);
  expect(counted).toEqual([
    ["spelling", 2],
    ["article", 1],
  ]);
});
