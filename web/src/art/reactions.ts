import { byId } from "./by-id.ts";

const pictures = byId(
  import.meta.glob<string>("../../art/out/reactions/*.svg", {
    eager: true,
    query: "?inline",
    import: "default",
  }),
);

/** A reaction as a data URL; empty for an unknown id. */
export function reactionPicture(id: string): string {
  return pictures.get(id) ?? "";
}
