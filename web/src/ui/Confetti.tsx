import type { JSX } from "preact";
import "./confetti.css";

const TONES = ["sun", "coral", "mint", "sky", "grape", "pink"];

/** Irrational steps scatter the pieces evenly, and the same way at every render. */
const PIECES = Array.from({ length: 42 }, (_, at) => ({
  tone: TONES[at % TONES.length],
  style: {
    "--x": (at * 0.618034) % 1,
    "--late": (at * 0.414214) % 1,
    "--sway": (at * 0.732051) % 1,
  },
}));

/** One shower over the whole screen, done within five seconds. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map(({ tone, style }) => (
        <i key={style["--x"]} class={`tone-${tone}`} style={style} />
      ))}
    </div>
  );
}
