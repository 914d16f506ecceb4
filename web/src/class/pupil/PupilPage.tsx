import gear from "emoji:gear";
import bulb from "emoji:light-bulb";
import list from "glyph:list-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { HowToPlaySheet } from "../../shell/HowToPlaySheet.tsx";
import { Page } from "../../shell/Page.tsx";
import { SettingsSheet } from "../../shell/Settings.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Button, IconButton } from "../../ui/controls/Button.tsx";
import { Avatar } from "../../ui/players/Avatar.tsx";
import { PlayerName } from "../../ui/players/PlayerName.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import type { Pupil } from "../../wire/generated.ts";
import type { ClassSession } from "../session.ts";
import { Pause } from "../table/Pause.tsx";
import { Table } from "../table/Table.tsx";

function Me({ me }: { me: Pupil | null }): JSX.Element | null {
  return (
    me && (
      <>
        <Avatar player={{ ...me, away: false }} />
        <strong>
          <PlayerName player={me} />
        </strong>
      </>
    )
  );
}

function Menu({ session }: { session: ClassSession }): JSX.Element {
  const { app, settings } = useMessages();
  const [open, setOpen] = useState<"menu" | "rules" | "settings" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <IconButton flat glyph={list} label={app.menu.title} onClick={(): void => setOpen("menu")} />
      {open === "menu" && (
        <Sheet title={app.games[session.game].name} onClose={close}>
          <div class="stack">
            <div class="class-middle">
              <Me me={session.me} />
            </div>
            <Button tone="sun" picture={bulb} onClick={(): void => setOpen("rules")}>
              {app.howToPlay}
            </Button>
            <Button picture={gear} onClick={(): void => setOpen("settings")}>
              {settings.title}
            </Button>
          </div>
        </Sheet>
      )}
      {open === "rules" && <HowToPlaySheet kind={session.game} onClose={close} />}
      {open === "settings" && <SettingsSheet onClose={close} />}
    </>
  );
}

export function PupilPage({ session }: { session: ClassSession }): JSX.Element {
  const { app, lesson } = useMessages();
  const { table, me, game } = session;
  if (table) return <Table session={session} table={table} corner={<Menu session={session} />} />;
  const ended = session.phase === "ended";
  return (
    <Page title={ended ? lesson.trouble.ended.title : app.games[game].name}>
      <div class="class-middle">
        <Me me={me} />
        <p role="status">{ended ? lesson.wellDone(me?.games ?? 0) : lesson.waiting[game]}</p>
      </div>
      {ended && <Confetti />}
      {session.paused && <Pause />}
    </Page>
  );
}
