import check from "glyph:check-bold";
import type { JSX } from "preact";
import { monsterPicture } from "../art/monsters.ts";
import {
  chooseDeck,
  chosenDeck,
  chosenReadySet,
  isBlank,
  type ListedDeck,
  readyKey,
  useListedDecks,
} from "../device/deck-list.ts";
import { ReadyDecks } from "../games/characters/setup/ReadyDecks.tsx";
import { useMessages } from "../messages/index.ts";
import { Button } from "../ui/controls/Button.tsx";
import "./set-list.css";

/** What the monsters that this device has chosen are called. */
export function useSetName(): string {
  const { deckChoice, sets } = useMessages();
  const [own, ready] = [chosenDeck("monsters"), chosenReadySet()];
  if (own) return own.title.trim() || deckChoice.untitledSet;
  return ready ? deckChoice.ready[ready] : sets.usual;
}

type Props = {
  /** A button beside each of the user's decks. */
  beside?: (deck: ListedDeck) => JSX.Element;
  onChosen: () => void;
};

/** Chooses this device's monsters for Fearz!: the usual ones, a user's deck or a ready one. */
export function SetList({ beside, onChosen }: Props): JSX.Element {
  const { deckChoice, sets } = useMessages();
  const listed = useListedDecks().filter((deck) => !isBlank(deck));
  const [own, ready] = [chosenDeck("monsters"), chosenReadySet()];

  function choose(id: string | null): void {
    chooseDeck(id, "monsters");
    onChosen();
  }

  function option(id: string | null, name: string, isChosen: boolean): JSX.Element {
    return (
      <Button
        tone={isChosen ? "sun" : "plain"}
        glyph={isChosen ? check : undefined}
        picture={id ? undefined : monsterPicture("ghost")}
        aria-pressed={isChosen}
        onClick={(): void => choose(id)}
      >
        <bdi>{name}</bdi>
      </Button>
    );
  }

  return (
    <>
      <ul class="stack set-list">
        <li>{option(null, sets.usual, !own && !ready)}</li>
        {listed.map((deck) => (
          <li key={deck.id}>
            {option(deck.id, deck.title.trim() || deckChoice.untitledSet, deck.id === own?.id)}
            {beside?.(deck)}
          </li>
        ))}
      </ul>
      <ReadyDecks chosen={ready} onChoose={(deck): void => choose(readyKey(deck))} />
    </>
  );
}
