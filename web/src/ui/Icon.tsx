import type { JSX } from "preact";
import "./icon.css";

/** A `glyph:` import, drawn in the colour and size of the text round it. Always decorative. */
export function Icon({ glyph }: { glyph: string }): JSX.Element {
  return <span class="icon" aria-hidden="true" style={{ "--glyph": `url("${glyph}")` }} />;
}
