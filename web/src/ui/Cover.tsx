import type { ComponentChildren, JSX } from "preact";
import "./cover.css";

type Props = { class: string; children: ComponentChildren };

/** The picture on a game's box. It fills its parent, and gives each child a `--unit` of size. */
export function Cover(props: Props): JSX.Element {
  return (
    <span class={`cover ${props.class}`} aria-hidden="true">
      {props.children}
    </span>
  );
}
