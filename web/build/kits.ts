import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const MESSAGES = new URL("../src/messages/", import.meta.url);
const kitOf = (language: string): URL => new URL(`${language}/kit.json`, MESSAGES);

/** Gathers each language's `kit.json` in `kits.json`, for the print crate. No page loads it. */
export function kits(): Plugin {
  return {
    name: "kits",
    generateBundle(): void {
      const all = readdirSync(MESSAGES)
        .filter((language) => existsSync(kitOf(language)))
        .map((language) => [language, JSON.parse(readFileSync(kitOf(language), "utf8"))]);
      const source = JSON.stringify(Object.fromEntries(all));
      this.emitFile({ type: "asset", fileName: "kits.json", source });
    },
  };
}
