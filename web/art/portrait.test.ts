import { expect, test } from "vitest";
import { characters, lookOf } from "./deck.ts";
import { portrait } from "./portrait.ts";

const deck = characters();

test.each(deck)("changing any trait changes $name's portrait", ({ name, traits }) => {
  const look = lookOf(name);
  const original = portrait(traits, look);
  expect(portrait({ ...traits }, look)).toBe(original);
  for (const trait of Object.keys(traits)) {
    // A bald head has no hair to colour or lengthen.
    if (traits.bald && (trait === "hair" || trait === "long_hair")) continue;
    for (const value of new Set(deck.map((other) => other.traits[trait]))) {
      if (value === traits[trait] || Array.isArray(value)) continue;
      expect(portrait({ ...traits, [trait]: value }, look), `${trait}: ${value}`).not.toBe(
        original,
      );
    }
  }
});

test.each(deck)("$name has no traits that a picture would leave in doubt", ({ name, traits }) => {
  expect(Array.isArray(traits.hair)).toBe(traits.bald);
  expect(traits.bald && (traits.hat || traits.long_hair || traits.moustache)).toBe(false);
  expect(traits.beard && !traits.moustache).toBe(false);
  expect(traits.moustache && traits.hair === "blond").toBe(false);
  expect(traits.hair === "brown" && ["brown", "dark"].includes(lookOf(name).skin)).toBe(false);
});

test("any two characters differ in two traits besides the shirt", () => {
  for (const [index, one] of deck.entries()) {
    for (const other of deck.slice(0, index)) {
      const differences = Object.keys(one.traits).filter(
        (trait) => trait !== "shirt" && String(one.traits[trait]) !== String(other.traits[trait]),
      );
      expect(differences.length, `${one.name} and ${other.name}`).toBeGreaterThanOrEqual(2);
    }
  }
});
