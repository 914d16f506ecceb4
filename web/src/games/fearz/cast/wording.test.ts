import { expect, test } from "vitest";
import { LANGUAGES, loadMessages } from "../../../messages/languages.ts";
import { withRoomWords } from "../../../messages/room-words.ts";
import { withCast } from "./wording.ts";

const set = {
  monsters: { ghost: { name: "Rex", picture: "emoji:dog", names: { fr: "Médor" } } },
  reactions: { clap: { words: "Hop" } },
};

test.each(LANGUAGES)(
  "no sentence in %s names a monster or reaction that a set has replaced",
  async (language) => {
    const usual = await loadMessages(language);
    await withRoomWords(Promise.resolve());
    const { fearz } = withCast(usual, set);
    const { guess, lookBack } = fearz;
    for (const sentence of [
      fearz.monsters.ghost,
      fearz.monsterCard("ghost"),
      fearz.fearCard(1, ["ghost"]),
      guess.wrong("Ana", "Ben", "ghost"),
      guess.right("Ana", "Ben", "ghost"),
      lookBack.yourOwn("ghost"),
      lookBack.theirOwn("Ana", "ghost"),
      lookBack.taken(["ghost"]),
      lookBack.suspects(["ghost"]),
    ])
      expect(sentence).toContain(language === "fr" ? "Médor" : "Rex");
    expect(fearz.reactionCard("clap")).toContain("Hop");
    expect(fearz.reactions.wave).toBe(usual.fearz.reactions.wave);
  },
);
