import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { INK, type Pictures, source, svg } from "./svg.ts";

/** The drawings in `monsters/`: a 120-unit grid, a 3-unit outline, the same eyes and cheeks. */
export function monsters(): Pictures {
  const files = readdirSync(new URL("monsters/", import.meta.url)).filter((file) =>
    file.endsWith(".svg"),
  );
  return Object.fromEntries(
    files.map((file) => [basename(file, ".svg"), source(`monsters/${file}`)]),
  );
}

const LID = "#cfc6f2";
/** The white of an eye is the only white circle that is more than a glint. */
const EYE = /<circle cx="([\d.]+)" cy="([\d.]+)" r="([5-9][\d.]*|10)" fill="#fff"/g;

/** What covers each monster's eyes while it blinks. */
export function eyelids(): Pictures {
  const lids = Object.entries(monsters()).map(([id, drawing]) => {
    const eyes = [...drawing.matchAll(EYE)];
    const shut = eyes.map((eye) => {
      const [x = 0, y = 0, radius = 0] = eye.slice(1).map(Number);
      return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${LID}"/><path d="M${x - radius} ${y}q${radius} ${radius} ${2 * radius} 0" fill="none"/>`;
    });
    return [id, svg("0 0 120 120", `<g stroke="${INK}" stroke-width="3">`, ...shut, "</g>")];
  });
  return Object.fromEntries(lids);
}
