import down from "glyph:caret-down-bold";
import download from "glyph:download-simple-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../../backend/index.ts";
import type { Outcome } from "../../backend/outcome.ts";
import type { Kit } from "../../backend/types.ts";
import {
  chosenDeck,
  chosenReadyDeck,
  chosenReadyKey,
  useListedDecks,
} from "../../device/deck-list.ts";
import { saveFile } from "../../device/save-file.ts";
import { BOXES } from "../../games/boxes.ts";
import { wordCode } from "../../messages/codes.ts";
import { useMessages } from "../../messages/index.ts";
import { Button, LinkButton } from "../../ui/controls/Button.tsx";
import { Choice } from "../../ui/controls/Choice.tsx";
import { Toggle } from "../../ui/controls/Toggle.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import type { Kind } from "../../wire/generated.ts";
import { wordFailure } from "../failure.ts";
import { SetList, useSetName } from "../SetList.tsx";
import { BackOffset, useOffset } from "./BackOffset.tsx";
import { type Paper, usualPaper } from "./paper.ts";
import "./print.css";

type MakeKit = () => Promise<Outcome<Kit>>;
type KitDownload = {
  busy: boolean;
  warnings: string[];
  download: (make: MakeKit, name?: string) => Promise<void>;
};

/** Makes and saves a PDF that no link leads to. */
function useKitDownload(kind: Kind): KitDownload {
  const messages = useMessages();
  const [busy, setBusy] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);

  async function download(make: MakeKit, name: string = kind): Promise<void> {
    if (busy) return;
    setBusy(true);
    const { value, failure } = await make();
    setBusy(false);
    setWarnings(
      failure
        ? [wordFailure(messages, failure)]
        : value.warnings.map((warning) => wordCode(messages.faults, warning)),
    );
    if (value) saveFile(value.file, `${name}.pdf`);
  }
  return { busy, warnings, download };
}

type Props = { kind: Kind; tablet: boolean; onClose: () => void };

export function PrintSheet({ kind, tablet: preselected, onClose }: Props): JSX.Element {
  const { print, language, deckChoice, sets } = useMessages();
  const [paper, setPaper] = useState(() => usualPaper(navigator.language));
  const [lowInk, setLowInk] = useState(false);
  const hasTabletKit = BOXES[kind].modes.together.includes("cards_and_tablet");
  const [tablet, setTablet] = useState(preselected && hasTabletKit);
  const { takesDeck } = BOXES[kind];
  const use = takesDeck ? "deck" : "monsters";
  useListedDecks();
  const [deck, ready] = [chosenDeck(use), chosenReadyKey(use)];
  const isSet = !takesDeck && (deck?.owner || ready !== undefined);
  const setName = useSetName();
  const [choosing, setChoosing] = useState(false);

  function holds(): string {
    if (isSet) return sets.holds[tablet ? "tablet" : "whole"];
    if (!takesDeck) return print.holds[tablet ? "tablet" : "fearz"];
    if (deck?.owner) return print.ownDeck(deck.count);
    return ready ? print.readyDeck(deckChoice.ready[chosenReadyDeck()]) : print.holds["whos-who"];
  }
  const [fold, setFold] = useState(false);
  const [offset, setOffset] = useOffset();
  const common = { game: kind, paper, lowInk, language, tablet };
  const source = backend.kits.source({
    ...common,
    fold,
    offset: fold ? "0,0" : offset.join(),
    testPage: false,
    deck: deck?.owner ? deck.key : undefined,
    ready,
  });
  const testPage = backend.kits.source({ ...common, fold: false, offset: "0,0", testPage: true });
  const kit = useKitDownload(kind);
  return (
    <Sheet
      title={print.title}
      onClose={onClose}
      footer={
        "make" in source ? (
          <Button
            tone="sun"
            glyph={download}
            aria-busy={kit.busy}
            onClick={(): unknown => kit.download(source.make)}
          >
            {kit.busy ? print.making : print.download}
          </Button>
        ) : (
          <LinkButton href={source.href} tone="sun" glyph={download}>
            {print.download}
          </LinkButton>
        )
      }
    >
      <div class="print-choices">
        {hasTabletKit && (
          <Choice
            label={print.cards}
            options={[
              { value: false, label: isSet ? sets.allCards : print.allCards },
              { value: true, label: print.tabletCards },
            ]}
            value={tablet}
            onChange={setTablet}
          />
        )}
        {!takesDeck && (
          <Button
            size="small"
            glyph={down}
            aria-expanded={choosing}
            onClick={(): void => setChoosing(!choosing)}
          >
            {deckChoice.monsters(setName)}
          </Button>
        )}
        {choosing && <SetList onChosen={(): void => setChoosing(false)} />}
        <p>{holds()}</p>
        {deck && !deck.owner && (
          <p class="print-warning">{takesDeck ? print.notYourDeck : sets.notYours}</p>
        )}
        {kit.warnings.map((warning) => (
          <p key={warning} class="print-warning" role="alert">
            {warning}
          </p>
        ))}
        <Choice<Paper>
          label={print.paper}
          options={[
            { value: "a4", label: print.a4 },
            { value: "letter", label: print.letter },
          ]}
          value={paper}
          onChange={setPaper}
        />
        <Toggle
          label={print.lowInk}
          hint={print.lowInkHint}
          checked={lowInk}
          onChange={setLowInk}
        />
        <Toggle label={print.fold} hint={print.foldHint} checked={fold} onChange={setFold} />
        <p class="hint">{fold ? print.foldAdvice : print.advice}</p>
        {!fold && (
          <BackOffset offset={offset} onChange={setOffset}>
            {"make" in testPage ? (
              <Button
                size="small"
                glyph={download}
                onClick={(): unknown => kit.download(testPage.make, "test-page")}
              >
                {print.testPage}
              </Button>
            ) : (
              <LinkButton size="small" glyph={download} href={testPage.href}>
                {print.testPage}
              </LinkButton>
            )}
          </BackOffset>
        )}
      </div>
    </Sheet>
  );
}
