import type { JSX } from "preact";
import ana from "../../art/out/faces/ana.svg?inline";
import ben from "../../art/out/faces/ben.svg?inline";
import dragon from "../../art/out/monsters/dragon.svg?inline";
import ghost from "../../art/out/monsters/ghost.svg?inline";
import vampire from "../../art/out/monsters/vampire.svg?inline";
import type { Tone } from "../ui/classes.ts";
import type { Kind } from "../wire/generated.ts";
import "./cover.css";

export const GAME_TONES: Record<Kind, Tone> = { fearz: "grape", "whos-who": "sky" };

/** The picture on a game's box. It fills its parent. */
export function Cover({ kind }: { kind: Kind }): JSX.Element {
  return (
    <span class={`cover cover-${kind}`} aria-hidden="true">
      {kind === "fearz" ? (
        [dragon, ghost, vampire].map((monster) => (
          <img key={monster} class="cover-monster" src={monster} alt="" />
        ))
      ) : (
        <>
          <span class="cover-card tone-sun">
            <img src={ana} alt="" />
          </span>
          <span class="cover-card cover-mystery tone-coral">?</span>
          <span class="cover-card tone-mint">
            <img src={ben} alt="" />
          </span>
        </>
      )}
    </span>
  );
}
