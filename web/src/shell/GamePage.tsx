import bulb from "emoji:light-bulb";
import robot from "emoji:robot";
import wave from "emoji:waving-hand";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { Button } from "../ui/Button.tsx";
import { toast } from "../ui/toast.tsx";
import { createRoom } from "../wire/api.ts";
import type { Kind } from "../wire/generated.ts";
import { Cover } from "./Cover.tsx";
import { HowToPlaySheet } from "./HowToPlaySheet.tsx";
import { Page } from "./Page.tsx";
import { go } from "./route.ts";
import { type Plan, rememberPlan, rememberToken } from "./tickets.ts";
import "./game-page.css";

export function GamePage({ kind }: { kind: Kind }): JSX.Element {
  const { app } = useMessages();
  const [busy, setBusy] = useState(false);
  const [learning, setLearning] = useState(false);

  async function open(plan: Plan): Promise<void> {
    if (busy) return;
    setBusy(true);
    const room = await createRoom(kind);
    if (!room) {
      setBusy(false);
      return toast(app.trouble.notCreated);
    }
    rememberToken(room.code, room.token);
    rememberPlan(room.code, plan);
    go(room.code);
  }

  return (
    <Page title={app.games[kind].name} class="game-page">
      <div class="page-middle">
        <div class="panel game-page-box">
          <div class="game-page-cover">
            <Cover kind={kind} />
          </div>
          <p>{app.games[kind].pitch}</p>
        </div>
        <div class="stack game-page-ways" aria-busy={busy}>
          <Button
            size="large"
            tone="mint"
            picture={robot}
            onClick={(): Promise<void> => open("computer")}
          >
            {app.playComputer}
          </Button>
          <Button
            size="large"
            tone="pink"
            picture={wave}
            onClick={(): Promise<void> => open("friends")}
          >
            {app.inviteFriends}
          </Button>
          <Button picture={bulb} onClick={(): void => setLearning(true)}>
            {app.howToPlay}
          </Button>
        </div>
      </div>
      {learning && <HowToPlaySheet kind={kind} onClose={(): void => setLearning(false)} />}
    </Page>
  );
}
