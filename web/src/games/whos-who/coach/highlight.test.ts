import { expect, test } from "vitest";
import { highlightOf } from "./highlight.ts";

const ask = (by, fits, answer) => ({ by, question: { faces: fits }, fits, answer });

test("the highlight counts only faces that were still up, and only the seat's own answers", () => {
  const questions = [
    ask(0, [0, 1], "no"),
    ask(1, [7], "yes"),
    { by: 0, words: "Tall?", answer: "yes" },
    ask(0, [2, 3, 4], "yes"),
    ask(0, [0, 1, 2, 5, 6, 7], "no"),
  ];
  expect(highlightOf(questions, 0, 8).fallen).toEqual([5, 6, 7]);
  expect(highlightOf([ask(0, [], "no")], 0, 8)).toBeNull();
});
