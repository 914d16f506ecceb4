import { expect, test } from "vitest";
import { languageName, pickLanguage } from "./languages.ts";

test.each([
  [["", "fr-CA", "de"], "fr"],
  [["de", "fr-CA"], "de"],
  [["", "ja", "ES-419"], "es"],
  [["", "fry"], "en"],
  [[], "en"],
])("%j gets %s", (wanted, code) => {
  expect(pickLanguage(wanted, ["en", "de", "es", "fr"])).toBe(code);
});

test("a language is named in its own words", () => {
  expect(["fr", "de"].map(languageName)).toEqual(["Français", "Deutsch"]);
});
