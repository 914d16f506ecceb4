import bulb from "emoji:light-bulb";
import magnifier from "emoji:magnifying-glass-tilted-left";
import robot from "emoji:robot";
import wave from "emoji:waving-hand";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DeckChoice } from "../decks/choice/DeckChoice.tsx";
import { SetChoice } from "../decks/choice/SetChoice.tsx";
import { BOXES } from "../games/boxes.ts";
import { useMessages } from "../messages/index.ts";
import { HowToPlaySheet } from "../shell/HowToPlaySheet.tsx";
import { LevelChoice } from "../shell/LevelChoice.tsx";
import { Page } from "../shell/Page.tsx";
import { PrintButton } from "../shell/print/PrintButton.tsx";
import { Button, LinkButton } from "../ui/controls/Button.tsx";
import type { Kind } from "../wire/generated.ts";
import { useOpenRoom } from "./use-open-room.ts";
import "./game-page.css";

export function GamePage({ kind }: { kind: Kind }): JSX.Element {
  const { app } = useMessages();
  const { Lid, Setup, ComputerSetup, takesDeck, alone } = BOXES[kind];
  const [busy, open] = useOpenRoom(kind);
  const [learning, setLearning] = useState(false);

  return (
    <Page title={app.games[kind].name} class="game-page">
      <div class="page-middle">
        <div class="panel game-page-box">
          <div class="game-page-cover">
            <Lid />
          </div>
          <p>{app.games[kind].pitch}</p>
        </div>
        <div class="stack game-page-ways" aria-busy={busy}>
          {takesDeck && <DeckChoice page={kind} />}
          {takesDeck ? (
            Setup && <Setup />
          ) : (
            <div class="game-page-setup">
              {Setup && <Setup />}
              <SetChoice />
            </div>
          )}
          {alone ? (
            <Button
              size="large"
              tone="mint"
              picture={magnifier}
              onClick={(): Promise<void> => open(alone, "alone")}
            >
              {app.playAlone}
            </Button>
          ) : (
            <div class="game-page-computer">
              <LevelChoice />
              <Button
                size="large"
                tone="mint"
                picture={robot}
                onClick={(): Promise<void> => open("distance", "computer")}
              >
                {app.playComputer}
              </Button>
              {ComputerSetup && <ComputerSetup />}
            </div>
          )}
          <LinkButton size="large" tone="pink" picture={wave} href={`#/${kind}/where`}>
            {app.playFriends}
          </LinkButton>
          <div class="game-page-extras">
            <Button picture={bulb} onClick={(): void => setLearning(true)}>
              {app.howToPlay}
            </Button>
            {!alone && <PrintButton kind={kind} />}
          </div>
        </div>
      </div>
      {learning && <HowToPlaySheet kind={kind} onClose={(): void => setLearning(false)} />}
    </Page>
  );
}
