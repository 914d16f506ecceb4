import wifi from "glyph:wifi-high-bold";
import type { JSX } from "preact";
import { useMessages } from "../messages/index.ts";
import { Icon } from "../ui/Icon.tsx";
import "./match/match-screen.css";

export function Reconnecting({ online }: { online: boolean }): JSX.Element {
  const { app } = useMessages();
  return (
    <div class="reconnecting" role="status">
      {!online && (
        <p>
          <Icon glyph={wifi} />
          {app.reconnecting}
        </p>
      )}
    </div>
  );
}
