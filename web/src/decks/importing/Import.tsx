import upload from "glyph:upload-simple-bold";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { backend } from "../../backend/index.ts";
import type { Failure } from "../../backend/outcome.ts";
import { useMessages } from "../../messages/index.ts";
import { wordFailure } from "../../shell/failure.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import type { DeckImport, ImportChoices, ImportNote } from "../../wire/generated.ts";
import { picturesOf, withReactionPictures } from "../../wire/pictures.ts";
import { FileButton } from "../editor/FileButton.tsx";
import { type Added, addFile } from "../joining/add-file.ts";
import { unmatched } from "../joining/join.ts";
import { addTiles } from "../library/FindPictures.tsx";
import type { OpenDeck } from "../open-deck.ts";
import type { Step } from "../sync/undo.ts";
import { toDraft, toWork, type Work } from "../work.ts";
import { TableSheet } from "./TableSheet.tsx";

const FILES = ".csv,.tsv,.txt,.xlsx,.xls,.ods,.json,.zip";

type Result = Added & { theirs: Work; notes: ImportNote[]; step: Step };

type Stage =
  | { at: "idle" | "reading" }
  | { at: "refused"; failure: Failure }
  | { at: "choosing"; file: Blob; found: DeckImport }
  | { at: "added"; result: Result };

/** It outlasts a change of tab. */
export type Importing = {
  stage: Stage;
  read: (files: File[]) => Promise<void>;
  /** Gives why the table could not be taken. */
  take: (file: Blob, choices: ImportChoices) => Promise<Failure | undefined>;
  overrule: (result: Result) => void;
  close: () => void;
};

/** A photo that came from this very deck keeps the name that it has here. */
function theirWork(deck: OpenDeck, { draft, sources = {} }: DeckImport): Work {
  const mine = toDraft(deck.work, deck.uploads);
  const own = picturesOf(mine.characters, mine.wording);
  const known = (picture: string): string => own.find((one) => one === sources[picture]) ?? picture;
  const characters = draft.characters.map((card) =>
    card.picture ? { ...card, picture: known(card.picture) } : card,
  );
  const wording = withReactionPictures(draft.wording, known);
  return toWork({ ...draft, characters, wording, ids: undefined }, deck.uploads);
}

export function useImport(deck: OpenDeck): Importing {
  const { decks, language } = useMessages();
  const [stage, setStage] = useState<Stage>({ at: "idle" });
  /** Counts the closings, so that a reply to a cancelled import is dropped. */
  const round = useRef(0);

  function add(theirs: Work, overrule = false): Added & { step: Step } {
    const spare = unmatched(deck.work, decks.faces.numbered)[0].length;
    const added = addFile(deck.work, theirs, { overrule, spare });
    const step: Step = { label: decks.files.imported, edits: [] };
    deck.amend(() => added.work, step);
    void addTiles(deck, language);
    return { ...added, step };
  }

  function finish(found: DeckImport): void {
    const theirs = theirWork(deck, found);
    setStage({ at: "added", result: { ...add(theirs), theirs, notes: found.notes } });
  }

  function close(): void {
    round.current++;
    setStage({ at: "idle" });
  }

  return {
    stage,
    close,
    async read([file]: File[]): Promise<void> {
      if (!file || stage.at === "reading") return;
      setStage({ at: "reading" });
      const { value, failure } = await backend.decks.importFile(deck.key, file, {}, true);
      if (failure) setStage({ at: "refused", failure });
      else if (value.table) setStage({ at: "choosing", file, found: value });
      else finish(value);
    },
    async take(file: Blob, choices: ImportChoices): Promise<Failure | undefined> {
      const asked = round.current;
      const { value, failure } = await backend.decks.importFile(deck.key, file, choices, false);
      if (value && asked === round.current) finish(value);
      return failure;
    },
    overrule({ step, theirs }: Result): void {
      deck.undo(step);
      add(theirs, true);
      close();
    },
  };
}

export function ImportButton({ importing }: { importing: Importing }): JSX.Element {
  const { files } = useMessages().decks;
  const busy = importing.stage.at === "reading";
  return (
    <FileButton accept={FILES} glyph={upload} aria-busy={busy} onFiles={importing.read}>
      {busy ? files.reading : files.import}
    </FileButton>
  );
}

/** The sheets of an import. */
export function Import({
  deck,
  importing,
}: {
  deck: OpenDeck;
  importing: Importing;
}): JSX.Element | null {
  const messages = useMessages();
  const { decks } = messages;
  const { files } = decks;
  const { stage, close } = importing;
  if (stage.at === "choosing")
    return <TableSheet deckKey={deck.key} {...stage} onTake={importing.take} onClose={close} />;
  if (stage.at === "refused")
    return (
      <Sheet title={files.refused} onClose={close}>
        <div class="stack">
          <p class="editor-notice tone-coral">{wordFailure(messages, stage.failure)}</p>
          <p class="hint">{files.unchanged}</p>
        </div>
      </Sheet>
    );
  if (stage.at !== "added") return null;

  const { result } = stage;
  function undo(): void {
    deck.undo(result.step);
    close();
  }
  return (
    <Sheet
      title={files.imported}
      onClose={close}
      footer={
        <>
          <Button onClick={undo}>{decks.undo}</Button>
          <Button tone="mint" onClick={close}>
            {decks.done}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p>{files.summary(result.added, result.matched.length)}</p>
        {result.matched.length > 0 && <p class="hint">{decks.report.names(result.matched)}</p>}
        {result.notes.map((note, at) => (
          <p key={at} class="editor-notice tone-sky">
            {files.note(note)}
          </p>
        ))}
        {result.leftOut.length > 0 && (
          <p class="editor-notice tone-coral">{files.leftOut(result.leftOut)}</p>
        )}
        {result.differing.length > 0 && (
          <div class="editor-notice stack tone-sun">
            <p>{files.differing(result.differing)}</p>
            <Button size="small" onClick={(): void => importing.overrule(result)}>
              {files.overrule}
            </Button>
          </div>
        )}
      </div>
    </Sheet>
  );
}
