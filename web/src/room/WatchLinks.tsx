import eyes from "emoji:eyes";
import television from "emoji:television";
import type { JSX } from "preact";
import { useMessages } from "../messages/index.ts";
import { LinkButton } from "../ui/Button.tsx";

/** The two ways into a room that need no seat. */
export function WatchLinks({
  path,
  prominent,
}: {
  path: string;
  prominent?: boolean;
}): JSX.Element {
  const { door } = useMessages().app;
  return (
    <div class={prominent ? "stack" : "watch-links"}>
      <LinkButton
        href={`${path}/onlooker`}
        picture={eyes}
        size={prominent ? "large" : "small"}
        tone={prominent ? "mint" : "plain"}
      >
        {door.watch}
      </LinkButton>
      <LinkButton
        href={`${path}/screen`}
        picture={television}
        size={prominent ? "medium" : "small"}
      >
        {door.screen}
      </LinkButton>
    </div>
  );
}
