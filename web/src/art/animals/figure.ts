import { headWith } from "./faces.ts";
import type { Animal } from "./heads.ts";
import { arm, trunk } from "./limbs.ts";
import { drawing, flipped, moved } from "./pen.ts";
import type { Part, Pose } from "./poses.ts";

/** The shapes of each part that can move, from back to front. */
export function parts(animal: Animal, pose: Pose): Record<Part, string> {
  const head = headWith(animal, pose) + (pose.held ?? "");
  return {
    body: trunk(animal, pose.legs),
    head: moved(`rotate(${pose.tilt ?? 0} 60 66)`, head),
    left: arm(animal, pose.left),
    right: flipped(arm(animal, pose.right ?? pose.left)),
    marks: pose.marks ?? "",
  };
}

/** A whole SVG document. */
export function still(animal: Animal, pose: Pose): string {
  return drawing(Object.values(parts(animal, pose)).join(""));
}
