import type { JSX } from "preact";
import ana from "../../../../art/out/faces/ana.svg?inline";
import ben from "../../../../art/out/faces/ben.svg?inline";
import { Cover } from "../../../ui/Cover.tsx";
import "./lid.css";

export function Lid(): JSX.Element {
  return (
    <Cover class="cover-whos-who">
      <span class="cover-card tone-sun">
        <img src={ana} alt="" />
      </span>
      <span class="cover-card cover-mystery tone-coral">?</span>
      <span class="cover-card tone-mint">
        <img src={ben} alt="" />
      </span>
    </Cover>
  );
}
