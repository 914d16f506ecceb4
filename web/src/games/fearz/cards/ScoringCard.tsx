import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import "./scoring-card.css";

const SIDES = [0, 1, 2, 3, 4, 5];

type Props = {
  points: number;
  /** The points to turn from when the card first appears. */
  from?: number;
};

/** Six sides, a number on each, turned so that the points are on top. `--score-size` wide. */
export function ScoringCard({ points, from = points }: Props): JSX.Element {
  const { fearz } = useMessages();
  return (
    <span class="scoring-card" role="img" aria-label={fearz.points(points)}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true" style={{ "--to": points, "--from": from }}>
        <path d="M-19-42h38q5 0 8 4L46-4q2 4 0 8L27 38q-3 4-8 4h-38q-5 0-8-4L-46 4q-2-4 0-8l19-34q3-4 8-4z" />
        {SIDES.map((side) => (
          <g key={side} transform={`rotate(${side * 60})`}>
            <text class={classes(side === points && "scoring-top")}>{side}</text>
          </g>
        ))}
      </svg>
    </span>
  );
}
