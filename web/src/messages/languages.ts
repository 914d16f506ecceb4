import { en } from "./en/index.ts";
import type { Messages } from "./index.ts";

/** A language is a folder here. All but English load on demand. */
const OTHERS = import.meta.glob<Messages>(["./*/index.ts", "!./en/index.ts"], {
  import: "default",
});

export const LANGUAGES = ["en", ...Object.keys(OTHERS).map((path) => path.slice(2, -9))];

/** The first that there is a catalogue for, whatever its region. */
export function pickLanguage(wanted: readonly string[], offered = LANGUAGES): string {
  const codes = wanted.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code) => offered.includes(code)) ?? "en";
}

/** In that language, so that someone who reads no other can find it. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export async function loadMessages(code: string): Promise<Messages> {
  return (await OTHERS[`./${code}/index.ts`]?.()) ?? en;
}
