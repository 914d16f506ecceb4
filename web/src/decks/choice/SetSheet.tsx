import camera from "emoji:camera";
import pencil from "glyph:pencil-simple-bold";
import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { backend } from "../../backend/index.ts";
import { type ListedDeck, removeFromList } from "../../device/deck-list.ts";
import { setDeckPage } from "../../device/editor-visit.ts";
import { useMessages } from "../../messages/index.ts";
import { go } from "../../shell/route.ts";
import { SetList } from "../../shell/SetList.tsx";
import { Button, IconButton } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useLoad } from "../../ui/use-load.ts";

function goToEditor(path: string): void {
  setDeckPage("fearz");
  go(path);
}

export function SetSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { deckChoice, sets } = useMessages();
  const offer = useLoad("uploads", backend.covers.mayCreate);
  // It is offered while the server is asked, so that no button moves from under a finger.
  const mayMake = offer.state !== "ready" || offer.value;

  function beside(deck: ListedDeck): JSX.Element {
    const name = deck.title.trim() || deckChoice.untitledSet;
    return deck.owner ? (
      <IconButton
        glyph={pencil}
        label={deckChoice.edit(name)}
        onClick={(): void => goToEditor(`edit/${deck.id}`)}
      />
    ) : (
      <IconButton
        glyph={cross}
        label={deckChoice.forget(name)}
        onClick={(): void => removeFromList(deck.id)}
      />
    );
  }

  const make = mayMake && (
    <Button tone="grape" picture={camera} onClick={(): void => goToEditor("edit")}>
      {deckChoice.make}
    </Button>
  );
  return (
    <Sheet title={sets.title} onClose={onClose} footer={make}>
      <div class="stack deck-sheet">
        <p class="hint">{sets.needs}</p>
        <SetList beside={beside} onChosen={onClose} />
      </div>
    </Sheet>
  );
}
