import { byId } from "./by-id.ts";

const pictures = byId(
  import.meta.glob<string>("../../art/out/backs/*.svg", {
    eager: true,
    query: "?inline",
    import: "default",
  }),
);

/** A card back as a data URL: square for Fear cards, otherwise 5:7. */
export function backPicture(kind: "monster" | "reaction" | "character" | "fear"): string {
  return pictures.get(kind) ?? "";
}
