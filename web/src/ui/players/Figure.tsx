import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { layers } from "../../art/animals/figure.ts";
import { animalOf } from "../../art/animals/heads.ts";
import { drawing } from "../../art/animals/pen.ts";
import { type Part, POSES, type Pose, type PoseName } from "../../art/animals/poses.ts";
import { COLOURS, type Player } from "./player.ts";
import "./figure.css";

/** Nothing that starts by itself may move for more than five seconds. */
const MOVING_SECONDS = 4.6;

type Props = {
  /** An unknown animal is drawn as the cub of the Reaction cards. */
  player: Pick<Player, "avatar" | "colour">;
  pose: PoseName;
  /** Without it the figure is decorative. */
  label?: string;
};

/** A player's whole animal, `--figure-size` wide. It acts out each new pose, and then holds it. */
export function Figure({ player, pose: name, label }: Props): JSX.Element {
  const pose: Pose = POSES[name];
  const stack = useMemo(() => layers(animalOf(player.avatar), pose), [player.avatar, pose]);
  const motion = (part?: Part): { class: string; style: Record<string, string> } | undefined => {
    const swing = part && pose.swing[part];
    return swing
      ? { class: `figure-moving figure-${part}`, style: { "--swing": swing } }
      : undefined;
  };
  return (
    <span
      class="figure"
      data-animal={player.avatar}
      data-pose={name}
      style={{ "--beat": `${pose.beat}s`, "--beats": Math.floor(MOVING_SECONDS / pose.beat) }}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      {player.colour !== undefined && (
        <span class={`figure-mat avatar-${COLOURS[player.colour]}`} />
      )}
      <span key={name} {...motion("body")}>
        {/* The shapes are our own constants, and hold nothing of a user's. */}
        {stack.map(({ shapes, part }, at) => (
          <span key={at} {...motion(part)} dangerouslySetInnerHTML={{ __html: drawing(shapes) }} />
        ))}
      </span>
    </span>
  );
}
