import { fingerprints } from "library:decks";
import type { JSX } from "preact";
import { fingerprint } from "../../../concepts/fingerprint.ts";
import { READY_DECKS, type ReadyDeck, readyKey } from "../../../device/deck-list.ts";
import { useMessages } from "../../../messages/index.ts";
import { Choice } from "../../../ui/controls/Choice.tsx";
import type { Deck } from "../../../wire/generated.ts";
import { Card } from "../board/Card.tsx";
import { smallerBoards } from "../board/fit.ts";
import { ReadyDecks } from "./ReadyDecks.tsx";
import "./options.css";

const PREVIEW_FACES = 6;

type Props = {
  deck: Deck;
  faces: number | null;
  disabled: boolean;
  onChange: (faces: number | null) => unknown;
  /** Without it the deck cannot be changed. */
  onDeck?: (key: string) => unknown;
};

/** Undefined for a user's own deck, which has no way back once it has been left. */
function readyDeckOf(deck: Deck): ReadyDeck | undefined {
  return READY_DECKS.find((ready) => fingerprints[ready] === fingerprint(deck));
}

/** A preview of the room's deck, and how much of it a match uses. */
export function DeckOptions({ deck, faces, disabled, onChange, onDeck }: Props): JSX.Element {
  const { whosWho, app } = useMessages();
  const count = deck.characters.length;
  const sizes = smallerBoards(count, faces);
  const ready = readyDeckOf(deck);
  const part = faces !== null && faces < count ? faces : null;
  return (
    <>
      {ready && onDeck && !disabled && (
        <ReadyDecks
          chosen={ready}
          onChoose={(deck): unknown => deck === ready || onDeck(readyKey(deck))}
        />
      )}
      <figure class="who-glimpse">
        <div>
          {deck.characters.slice(0, PREVIEW_FACES).map((character, face) => (
            <span key={face}>
              <Card character={character} face={face} />
            </span>
          ))}
        </div>
        <figcaption class="hint">{whosWho.options.deck(count, part)}</figcaption>
      </figure>
      {sizes.length > 0 && (
        <Choice<number | null>
          class="who-targets"
          label={app.board.faces}
          options={[
            ...sizes.map((value) => ({ value, label: String(value) })),
            { value: null, label: app.board.allFaces },
          ]}
          value={part}
          disabled={disabled}
          onChange={onChange}
        />
      )}
    </>
  );
}
