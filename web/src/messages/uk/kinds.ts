import type { Kinds } from "../grammar.ts";

function said(yes: string, many?: string): ReturnType<Kinds["say"]> {
  return { yes, no: `не ${yes}`, many };
}

export const kinds: Kinds = {
  openings: [
    ["has", /^має /i],
    ["wears", /^носить /i],
    ["can", /^[ву]міє /i],
    ["is_a", /^це /i],
    ["lives_in", /^живе /i],
    [
      "does",
      /^(?=(може|любить|їсть|п’є|грає|говорить|літає|плаває|стрибає|несе|росте|робить|ходить|їздить|працює|спить|бігає|співає) )/i,
    ],
  ],
  say(kind, text) {
    switch (kind) {
      case "is":
        return said(text);
      case "is_a":
        return { yes: `це ${text}`, no: `це не ${text}` };
      case "has":
        return said(`має ${text}`, `мають ${text}`);
      case "wears":
        return said(`носить ${text}`, `носять ${text}`);
      case "can":
        return said(`вміє ${text}`, `вміють ${text}`);
      case "does":
        return said(text.replace(/^./, (first) => first.toLowerCase()));
      case "lives_in":
        // A bare noun would need a case, which only its author can give it.
        return /^(в|у|на|під|біля|серед|з|із) /i.test(text)
          ? said(`живе ${text}`, `живуть ${text}`)
          : null;
      case "colour":
        return said(`має колір «${text}»`, `мають колір «${text}»`);
      case "its":
        return null;
    }
  },
};
