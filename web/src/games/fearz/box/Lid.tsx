import type { JSX } from "preact";
import dragon from "../../../../art/out/monsters/dragon.svg?inline";
import ghost from "../../../../art/out/monsters/ghost.svg?inline";
import vampire from "../../../../art/out/monsters/vampire.svg?inline";
import { Cover } from "../../../ui/Cover.tsx";
import "./lid.css";

export function Lid(): JSX.Element {
  return (
    <Cover class="cover-fearz">
      {[dragon, ghost, vampire].map((monster) => (
        <img key={monster} class="cover-monster" src={monster} alt="" />
      ))}
    </Cover>
  );
}
