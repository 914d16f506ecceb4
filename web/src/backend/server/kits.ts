import type { Backend, Kit } from "../types.ts";
import { apiUrl, FILE_TIMEOUT_MS, outcome, request } from "./http.ts";

async function readKit(response: Response): Promise<Kit> {
  const warnings = decodeURIComponent(response.headers.get("guesswork-warnings") || "[]");
  return { file: await response.blob(), warnings: JSON.parse(warnings) };
}

export const kits: Backend["kits"] = {
  source({ game, paper, lowInk, fold, offset, testPage, language, tablet, deck, ready }) {
    const layout = [
      fold && "&fold=true",
      offset !== "0,0" && `&offset=${offset}`,
      testPage && "&test_page=true",
    ];
    const query = `paper=${paper}&low_ink=${lowInk}&language=${language}${layout.filter(Boolean).join("")}`;
    const cards = `tablet=${tablet}${ready ? `&deck=${ready}` : ""}`;
    if (!deck) return { href: apiUrl(`print/${game}?${query}&${cards}`) };
    // A link cannot fetch a user's deck, because its key must stay out of URLs.
    const options = { bearer: deck, timeout: FILE_TIMEOUT_MS };
    return {
      make: async () =>
        outcome(await request(`deck/kit?${query}&${cards}&game=${game}`, options), readKit),
    };
  },
};
