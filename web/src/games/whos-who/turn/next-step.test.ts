import { expect, test } from "vitest";
import { loadMessages } from "../../../messages/languages.ts";
import { withDeckWords } from "../../../messages/room-words.ts";
import type { Face, WhosWhoMode } from "../../../wire/generated.ts";
import type { Match } from "../match.ts";
import { nextStep } from "./next-step.ts";

const en = await withDeckWords(loadMessages("en"));

const { status } = en.whosWho;
const characters = ["Ana", "Ben", "Cleo"].map((name) => ({ name, traits: {} }));

type Case = { open: Face[]; mode?: WhosWhoMode; doubted?: boolean; aloud?: boolean };

/** The dock of a player who holds Ana and has yet to ask the game. */
function dock({ open, mode = "distance", doubted = false, aloud = false }: Case) {
  const match = {
    view: { turn: 1, stage: "asking", active: 0, questions: [] },
    pack: { characters },
    options: { mode },
    players: [],
  } as unknown as Match;
  const callable = open.length === 1 ? open : [];
  const me = { seat: 0, card: 0, open, helper: false, callable, asked_aloud: aloud };
  const idle = { task: null, waiting: false, mustAnswer: false, closing: false };
  const nothing = (): void => undefined;
  const [said, actions] = nextStep(
    en,
    { match, me, open: new Set(open), doubted, ...idle },
    { begin: nothing, cancel: nothing, send: nothing },
  );
  const urged = actions.find(({ tone }) => tone)?.label;
  return { said, urged, calls: actions.some(({ label }) => label.startsWith("Call")) };
}

test("the last open flap is to be called", () => {
  expect(dock({ open: [1] })).toEqual({ said: status.call("Ben"), urged: "Call Ben", calls: true });
});

test.each<WhosWhoMode>(["distance", "face_to_face", "one_device"])(
  "one's own card alone brings a warning and no call, in %s",
  (mode) => {
    expect(dock({ open: [0], mode })).toMatchObject({ said: status.onlyOwn, calls: false });
  },
);

test("while the coach doubts the flaps, a call is allowed but not urged", () => {
  expect(dock({ open: [1], doubted: true })).toEqual({
    said: status.check,
    urged: undefined,
    calls: true,
  });
  expect(dock({ open: [1, 2], doubted: true }).said).toBe(status.check);
});

test.each<WhosWhoMode>(["face_to_face", "one_device"])(
  "after a question aloud no other is urged, in %s",
  (mode) => {
    expect(dock({ open: [1, 2], mode, aloud: true })).toMatchObject({
      said: status.close,
      urged: "Done",
    });
  },
);
