import { headWith } from "./faces.ts";
import type { Animal } from "./heads.ts";
import { arm, trunk } from "./limbs.ts";
import { drawing, flipped, moved } from "./pen.ts";
import type { Part, Pose } from "./poses.ts";

/** The shapes of each part that can move, from back to front. */
function parts(animal: Animal, pose: Pose): Record<Part, string> {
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

/** One drawing of a figure. Unless it is a part that moves by itself, it moves with the body. */
type Layer = { shapes: string; part?: Part };

/** As few as let the pose's parts move, from back to front. */
export function layers(animal: Animal, pose: Pose): Layer[] {
  const stack: Layer[] = [];
  for (const [part, shapes] of Object.entries(parts(animal, pose)) as [Part, string][]) {
    const last = stack.at(-1);
    if (part !== "body" && part in pose.swing) stack.push({ shapes, part });
    else if (last && !last.part) last.shapes += shapes;
    else if (shapes) stack.push({ shapes });
  }
  return stack;
}
