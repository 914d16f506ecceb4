import { byId } from "./by-id.ts";

const pictures = byId(
  import.meta.glob<string>("../../art/out/avatars/*.svg", {
    eager: true,
    query: "?inline",
    import: "default",
  }),
);

/** A player's animal as a data URL; empty for an unknown id. */
export function avatarPicture(id: string): string {
  return pictures.get(id) ?? "";
}
