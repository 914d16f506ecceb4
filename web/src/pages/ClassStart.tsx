import memo from "emoji:memo";
import school from "emoji:school";
import type { JSX } from "preact";
import { backend } from "../backend/index.ts";
import { DeckChoice } from "../decks/choice/DeckChoice.tsx";
import {
  chooseDeck,
  chosenDeck,
  chosenReadyDeck,
  readyKey,
  useListedDecks,
} from "../device/deck-list.ts";
import { askForWordList } from "../device/editor-visit.ts";
import { markClassCode } from "../device/tokens.ts";
import { ReadyDecks } from "../games/characters/setup/ReadyDecks.tsx";
import { useMessages } from "../messages/index.ts";
import { Page } from "../shell/Page.tsx";
import { go } from "../shell/route.ts";
import { Button } from "../ui/controls/Button.tsx";
import { useLoad } from "../ui/use-load.ts";
import { useOpening } from "./use-open-room.ts";

/** Asks for a deck, and opens a class with it. */
export function ClassStart(): JSX.Element {
  const { app, lesson, language } = useMessages();
  const [busy, openWith] = useOpening(true);
  const uploads = useLoad("uploads", backend.covers.mayCreate);
  useListedDecks();
  const ready = chosenDeck() ? undefined : chosenReadyDeck();

  async function open(): Promise<void> {
    const classes = backend.classes;
    // It starts in the teacher's language, so that every pupil has the same cards and questions.
    const settings = { language };
    const opened = classes && (await openWith((deck) => classes.create(deck, settings)));
    if (!opened) return;
    markClassCode(opened.code);
    go(opened.code);
  }

  function listWords(): void {
    askForWordList();
    go("edit");
  }

  return (
    <Page title={app.playClass}>
      <div class="page-middle" aria-busy={busy}>
        <p>{lesson.start.pitch}</p>
        <ReadyDecks chosen={ready} onChoose={(deck): void => chooseDeck(readyKey(deck))} />
        <DeckChoice page="class" />
        {(uploads.state !== "ready" || uploads.value) && (
          <Button picture={memo} onClick={listWords}>
            {lesson.start.wordList}
          </Button>
        )}
        <Button size="large" tone="mint" picture={school} onClick={open}>
          {lesson.start.open}
        </Button>
      </div>
    </Page>
  );
}
