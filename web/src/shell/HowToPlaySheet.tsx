import type { JSX } from "preact";
import { BOXES } from "../games/boxes.ts";
import { useGame } from "../games/load.ts";
import { useMessages } from "../messages/index.ts";
import { Sheet } from "../ui/Sheet.tsx";
import type { Kind } from "../wire/generated.ts";
import { Loading, ReloadButton } from "./Status.tsx";

export function HowToPlaySheet({
  kind,
  onClose,
}: {
  kind: Kind;
  onClose: () => void;
}): JSX.Element {
  const { app } = useMessages();
  const game = useGame(kind);
  return (
    <Sheet title={app.howToPlay} class={`tone-${BOXES[kind].tone}`} onClose={onClose}>
      {game.state === "ready" && <game.value.HowToPlay onDone={onClose} />}
      {game.state === "loading" && <Loading />}
      {game.state === "failed" && (
        <div class="stack">
          <p>{app.trouble.unreachable.text}</p>
          <ReloadButton />
        </div>
      )}
    </Sheet>
  );
}
