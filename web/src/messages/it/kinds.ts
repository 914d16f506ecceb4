import type { Kinds } from "../grammar.ts";

function said(yes: string, many?: string): ReturnType<Kinds["say"]> {
  return { yes, no: `non ${yes}`, many };
}

const PLACE = /^(in|a|su|sotto|con|tra|fra|vicino|(ne|su|a)(l|ll[oae]|i|gli))( |$)|^(ne|su|a)ll’/;

export const kinds: Kinds = {
  openings: [
    ["has", /^ha /i],
    ["wears", /^(porta|indossa) (?=.)/i],
    ["can", /^sa (?=\S+r(e|si) )/i],
    ["is", /^(è|e’) /i],
    ["lives_in", /^(vive|abita) /i],
    [
      "does",
      /^(?=(può|sa|sta|si|usa|ama|mangia|beve|gioca|parla|vola|nuota|salta|depone|cresce|fa|va|lavora|dorme|corre|canta|suona) )/i,
    ],
  ],
  say(kind, text) {
    const placed = PLACE.test(text) ? text : `in ${text}`;
    switch (kind) {
      case "is":
      case "is_a":
        return said(`è ${text}`);
      case "has":
        return said(`ha ${text}`, `hanno ${text}`);
      case "wears":
        return said(`porta ${text}`, `portano ${text}`);
      case "can":
        return said(`sa ${text}`, `sanno ${text}`);
      case "does":
        return said(text);
      case "lives_in":
        return said(`vive ${placed}`, `vivono ${placed}`);
      case "colour":
        return said(`è di colore ${text}`, `sono di colore ${text}`);
      case "its":
        return null;
    }
  },
};
