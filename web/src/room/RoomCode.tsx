import type { JSX } from "preact";
import { spacedCode } from "../shell/code.ts";

export function RoomCode({ code }: { code: string }): JSX.Element {
  return (
    <strong class="room-code" translate={false}>
      {spacedCode(code)}
    </strong>
  );
}
