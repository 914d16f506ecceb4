import door from "emoji:door";
import house from "emoji:house";
import bulb from "emoji:light-bulb";
import list from "glyph:list-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { GAME_TONES } from "../shell/Cover.tsx";
import { HowToPlaySheet } from "../shell/HowToPlaySheet.tsx";
import { Button, IconButton, LinkButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Invite } from "./Invite.tsx";
import { backToLobby, type Session } from "./session.ts";

export function Menu({ session }: { session: Session }): JSX.Element {
  const { app } = useMessages();
  const [open, setOpen] = useState<"menu" | "rules" | "end" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <IconButton flat glyph={list} label={app.menu.title} onClick={(): void => setOpen("menu")} />
      {open === "menu" && (
        <Sheet
          title={app.games[session.kind].name}
          class={`tone-${GAME_TONES[session.kind]}`}
          onClose={close}
        >
          <div class="stack menu">
            {session.role === "onlooker" && <p>{app.menu.watching}</p>}
            <Invite code={session.code} />
            <Button tone="sun" picture={bulb} onClick={(): void => setOpen("rules")}>
              {app.howToPlay}
            </Button>
            {session.controls && (
              <Button picture={door} onClick={(): void => setOpen("end")}>
                {app.menu.toLobby}
              </Button>
            )}
            <LinkButton href="#/" picture={house}>
              {app.home}
            </LinkButton>
          </div>
        </Sheet>
      )}
      {open === "rules" && <HowToPlaySheet kind={session.kind} onClose={close} />}
      {open === "end" && (
        <Confirm
          title={app.menu.confirmTitle}
          text={app.menu.confirmText}
          yes={app.menu.confirmYes}
          no={app.menu.keepPlaying}
          onYes={(): unknown => backToLobby(session)}
          onClose={close}
        />
      )}
    </>
  );
}
