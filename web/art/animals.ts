import { headWith } from "../src/art/animals/faces.ts";
import { still } from "../src/art/animals/figure.ts";
import { ANIMALS, animalOf } from "../src/art/animals/heads.ts";
import { drawing } from "../src/art/animals/pen.ts";
import { POSES, REACTIONS } from "../src/art/animals/poses.ts";
import type { Pictures } from "./svg.ts";

export function reactions(): Pictures {
  return Object.fromEntries(
    Object.entries(REACTIONS).map(([id, pose]) => [id, still(animalOf(id), pose)]),
  );
}

export function avatars(): Pictures {
  return Object.fromEntries(
    Object.entries(ANIMALS).map(([id, animal]) => [
      id,
      drawing(headWith(animal, POSES.idle), "14 -3 92 92"),
    ]),
  );
}
