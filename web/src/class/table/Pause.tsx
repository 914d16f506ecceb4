import eyes from "emoji:eyes";
import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import "./table.css";

/** Covers the whole page, and leaves what is under it as it was. */
export function Pause(): JSX.Element {
  const { paused } = useMessages().lesson;
  return (
    <Sheet title={paused.title} class="class-pause">
      <img class="inked" src={eyes} alt="" />
      <p>{paused.text}</p>
    </Sheet>
  );
}
