import masks from "emoji:performing-arts";
import type { JSX } from "preact";
import { reactionPicture } from "../../../art/reactions.ts";
import { useMessages } from "../../../messages/index.ts";
import "./acting.css";

/** The same for everyone and every card, so that a glance at a neighbour's phone tells nothing. */
export function ActItOut({ scream }: { scream: boolean }): JSX.Element {
  const words = useMessages().fearz.together;
  return (
    <p class="fearz-act">
      <img
        class={scream ? undefined : "inked"}
        src={scream ? reactionPicture("scream") : masks}
        alt=""
      />
      {scream ? words.scream : words.act}
    </p>
  );
}
