import { byId } from "./by-id.ts";

const pictures = byId(
  import.meta.glob<string>("../../art/out/faces/*.svg", {
    eager: true,
    query: "?inline",
    import: "default",
  }),
);

/** A built-in character's portrait as a data URL. */
export function facePicture(picture: string): string | undefined {
  return pictures.get(picture);
}
