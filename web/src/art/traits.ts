import { byId } from "./by-id.ts";

const pictures = byId(
  import.meta.glob<string>("../../art/out/traits/*.svg", {
    eager: true,
    query: "?inline",
    import: "default",
  }),
);

/** The trait of a question as a data URL. A yes/no trait has one picture, which shows it present. */
export function traitPicture(trait: string, is: boolean | string): string | undefined {
  return pictures.get(typeof is === "string" ? `${trait}-${is}` : trait);
}
