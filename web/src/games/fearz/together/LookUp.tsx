import up from "emoji:backhand-index-pointing-up";
import television from "emoji:television";
import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import "./acting.css";

/** Stands in for the Fear card on a phone, to send its player's eyes back to the room. */
export function LookUp(): JSX.Element {
  return (
    <p class="fearz-look-up">
      <img class="inked" src={television} alt="" />
      {useMessages().fearz.together.lookUp}
      <img class="inked" src={up} alt="" />
    </p>
  );
}
