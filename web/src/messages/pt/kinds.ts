import type { Kinds } from "../grammar.ts";

function said(yes: string, many?: string): ReturnType<Kinds["say"]> {
  return { yes, no: `não ${yes}`, many };
}

export const kinds: Kinds = {
  openings: [
    ["has", /^tem /i],
    ["wears", /^usa /i],
    ["can", /^(pode|consegue) /i],
    ["is", /^é /i],
    ["lives_in", /^(vive|mora) /i],
    [
      "does",
      /^(?=(está|sabe|gosta|come(?! (in|from) )|bebe|joga|brinca|fala|voa|nada|pula|salta|põe|cresce|faz|vai|anda|trabalha|dorme|corre|canta|toca) )/i,
    ],
  ],
  say(kind, text) {
    const placed = /^(em|n[oa]s?|numa?|com|sob|debaixo|perto) /.test(text) ? text : `em ${text}`;
    switch (kind) {
      case "is":
      case "is_a":
        return said(`é ${text}`);
      case "has":
        return said(`tem ${text}`, `têm ${text}`);
      case "wears":
        return said(`usa ${text}`, `usam ${text}`);
      case "can":
        return said(`pode ${text}`, `podem ${text}`);
      case "does":
        return said(text);
      case "lives_in":
        return said(`vive ${placed}`, `vivem ${placed}`);
      case "colour":
        return said(`é ${text}`);
      case "its":
        return null;
    }
  },
};
