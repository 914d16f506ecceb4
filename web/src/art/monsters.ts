import { byId } from "./by-id.ts";

const pictures = byId(
  import.meta.glob<string>("../../art/out/monsters/*.svg", {
    eager: true,
    query: "?inline",
    import: "default",
  }),
);

/** A monster as a data URL; empty for an unknown id. */
export function monsterPicture(id: string): string {
  return pictures.get(id) ?? "";
}

const lids = byId(
  import.meta.glob<string>("../../art/out/eyelids/*.svg", {
    eager: true,
    query: "?inline",
    import: "default",
  }),
);

/** To lay over a monster while it blinks. */
export function eyelidPicture(id: string): string {
  return lids.get(id) ?? "";
}
