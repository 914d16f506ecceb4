import camera from "emoji:camera";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chosenDeck, chosenReadySet, useListedDecks } from "../../device/deck-list.ts";
import { coverOf } from "../../games/characters/covers.ts";
import { useMessages } from "../../messages/index.ts";
import { withRoomWords } from "../../messages/room-words.ts";
import { LazySheet } from "../../shell/LazySheet.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import "./deck-choice.css";

/** Shows the monsters that Fearz! is played with, or else invites the user to bring their own. */
export function SetChoice(): JSX.Element {
  const words = useMessages().deckChoice;
  useListedDecks();
  const [own, ready] = [chosenDeck("monsters"), chosenReadySet()];
  const name = own ? own.title.trim() || words.untitledSet : ready && words.ready[ready];
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        class="set-chosen"
        tone={name ? "grape" : "plain"}
        picture={ready ? coverOf(ready)[0] : camera}
        aria-haspopup="dialog"
        aria-label={name && words.monsters(name)}
        onClick={(): void => setOpen(true)}
      >
        <bdi>{name ?? words.ownMonsters}</bdi>
      </Button>
      {open && (
        <LazySheet load={() => withRoomWords(import("./SetSheet.tsx"))} onClose={close}>
          {({ SetSheet }) => <SetSheet onClose={close} />}
        </LazySheet>
      )}
    </>
  );
}
