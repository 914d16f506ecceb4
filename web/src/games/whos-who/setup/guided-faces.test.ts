import { expect, test } from "vitest";
import { characters } from "../../../../art/deck.ts";
import { FACES, SECRET } from "./guided-faces.ts";

test("the guided round's answers agree with the pictures, and leave only the secret", () => {
  for (const { name, ...traits } of FACES)
    expect(characters().find((one) => one.name === name).traits, name).toMatchObject(traits);
  expect(FACES.filter(({ hat, glasses }) => hat && glasses)).toMatchObject([{ name: SECRET }]);
});
