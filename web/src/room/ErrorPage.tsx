import door from "emoji:door";
import hourglass from "emoji:hourglass-not-done";
import key from "emoji:key";
import lock from "emoji:locked";
import again from "glyph:arrow-clockwise-bold";
import type { JSX } from "preact";
import { backend } from "../backend/index.ts";
import { whyNoRoom } from "../device/tokens.ts";
import { useMessages } from "../messages/index.ts";
import { Status } from "../shell/Status.tsx";
import { Button, LinkButton } from "../ui/controls/Button.tsx";
import type { RoomError } from "../wire/errors.ts";

const PICTURES: Partial<Record<RoomError, string>> = {
  removed: door,
  turned_away: door,
  room_locked: lock,
  room_crowded: hourglass,
  too_many_tries: key,
  server_full: hourglass,
};

type Props = { code: string; error: Exclude<RoomError, "is_a_class">; onRetry: () => void };

/** Why this device is not in its room. */
export function ErrorPage({ code, error, onRetry }: Props): JSX.Element {
  const { app, host } = useMessages();
  const cause = error === "unknown" ? whyNoRoom(code) : error;
  const missing = error === "unknown" || error === "too_many_tabs";
  return (
    <Status
      words={cause === "turned_away" ? host.door.turnedAway : app.trouble[cause]}
      mood={missing ? "missing" : "broken"}
      picture={PICTURES[error]}
    >
      {cause === "unknown" && !backend.isLocal && (
        <LinkButton href="#/join" tone="sun" picture={key}>
          {app.trouble.typeCode}
        </LinkButton>
      )}
      {error === "too_many_tabs" && (
        <Button tone="sun" glyph={again} onClick={onRetry}>
          {app.trouble.playHere}
        </Button>
      )}
      {error === "turned_away" && (
        <Button tone="sun" glyph={again} onClick={onRetry}>
          {host.door.askAgain}
        </Button>
      )}
    </Status>
  );
}
