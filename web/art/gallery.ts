import { optimize } from "svgo";
import { avatars, reactions } from "./animals.ts";
import { appIcon, backs } from "./backs.ts";
import { eyelids, monsters } from "./monsters.ts";
import { faces } from "./portrait.ts";
import type { Pictures } from "./svg.ts";
import { traitPictures } from "./traits.ts";

/** Decimals to keep. An animal's parts are turned and scaled, which needs more. */
const COARSE = 1;
const FINE = 2;

function shrink(svg: string, floatPrecision: number): string {
  // Opacities and scales pass through `cleanupNumericValues`, and need both decimals.
  const overrides = { cleanupNumericValues: { floatPrecision: FINE } };
  return optimize(svg, {
    floatPrecision,
    plugins: [{ name: "preset-default", params: { overrides } }],
  }).data;
}

function group(folder: string, pictures: Pictures, precision: number): [string, string][] {
  return Object.entries(pictures).map(([id, svg]) => [`${folder}/${id}`, shrink(svg, precision)]);
}

/** Every finished picture, by its path under `out/` without the extension. */
export function gallery(): Map<string, string> {
  return new Map([
    ...group("monsters", monsters(), COARSE),
    ...group("eyelids", eyelids(), COARSE),
    ...group("reactions", reactions(), FINE),
    ...group("avatars", avatars(), FINE),
    ...group("faces", faces(), COARSE),
    ...group("traits", traitPictures(), COARSE),
    ...group("backs", backs(), COARSE),
    ["icon", shrink(appIcon(), COARSE)],
  ]);
}
