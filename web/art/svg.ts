import { readFileSync } from "node:fs";

/** Whole SVG documents, by id. */
export type Pictures = Record<string, string>;

export const INK = "#2b2140";

/** Reads a file by its path from this folder. */
export function source(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

export function svg(viewBox: string, ...layers: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${layers.join("")}</svg>`;
}

/** What lies inside a document's root element, to draw into another document. */
export function contents(document: string): string {
  return document.replace(/^\s*<svg[^>]*>|<\/svg>\s*$|<metadata.*<\/metadata>/gs, "");
}

/** A shape and its reflection in the vertical line at `axis`. */
export function mirrored(axis: number, shape: string): string {
  return `${shape}<g transform="matrix(-1 0 0 1 ${2 * axis} 0)">${shape}</g>`;
}
