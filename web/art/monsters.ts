import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { type Pictures, source } from "./svg.ts";

/** The drawings in `monsters/`: a 120-unit grid, a 3-unit outline, the same eyes and cheeks. */
export function monsters(): Pictures {
  const files = readdirSync(new URL("monsters/", import.meta.url)).filter((file) =>
    file.endsWith(".svg"),
  );
  return Object.fromEntries(
    files.map((file) => [basename(file, ".svg"), source(`monsters/${file}`)]),
  );
}
