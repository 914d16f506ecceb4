import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { gallery } from "./gallery.ts";

/** Several builds may run at once: none may see half a file, or reload for an unchanged one. */
function writeIfChanged(path: string, content: string): void {
  if (existsSync(path) && readFileSync(path, "utf8") === content) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** Draws every picture into `art/out/`, before anything can import one. */
export function art(): Plugin {
  return {
    name: "art",
    configResolved(): void {
      for (const [name, svg] of gallery()) {
        writeIfChanged(fileURLToPath(new URL(`out/${name}.svg`, import.meta.url)), svg);
      }
    },
  };
}
