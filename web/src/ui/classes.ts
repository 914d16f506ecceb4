export type Tone = "plain" | "sun" | "coral" | "mint" | "sky" | "grape" | "pink";

/** Joins the class names that apply: `classes("flap", closed && "flap-closed")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
