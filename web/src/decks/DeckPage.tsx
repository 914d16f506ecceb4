import readyDecks from "library:decks";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend/index.ts";
import type { Failure, Outcome } from "../backend/outcome.ts";
import { inLanguage } from "../concepts/deck-wording.ts";
import {
  addToList,
  chooseDeck,
  isBlank,
  type ListedDeck,
  listedDecks,
  type ReadyDeck,
} from "../device/deck-list.ts";
import { type Messages, useMessages } from "../messages/index.ts";
import { wordFailure } from "../shell/failure.ts";
import type { DeckRoute } from "../shell/route.ts";
import { goInstead } from "../shell/route.ts";
import { Loading, ReloadButton, Status } from "../shell/Status.tsx";
import { Editor } from "./editor/Editor.tsx";
import { openDeck } from "./open-deck.ts";
import { toWork } from "./work.ts";

type DeckLink = Extract<DeckRoute, { page: "deck-link" }>;

/** Reuses a blank deck or makes one. */
async function blankDeck(): Promise<Outcome<ListedDeck>> {
  for (const blank of listedDecks().filter(isBlank)) {
    const { value } = await backend.covers.get(blank.key);
    if (value?.characters === 0) return { value: blank };
  }
  const { value, failure } = await backend.decks.create();
  if (failure) return { failure };
  return { value: addToList({ key: value.key, owner: true, title: "", count: 0 }) };
}

/** Gives the path of a new deck's editor. */
async function newDeckPath(messages: Messages, copy?: ReadyDeck): Promise<Outcome<string>> {
  const original = copy && (await readyDecks[copy]().catch(() => null));
  if (original === null) return { failure: {} };
  const { value: deck, failure } = await blankDeck();
  if (failure) return { failure };
  if (copy && original) {
    const title = messages.deckChoice.ready[copy];
    openDeck(deck).change(() =>
      toWork({ title, ...inLanguage(original.default, messages.language) }, {}),
    );
  }
  return { value: `edit/${deck.id}` };
}

/** A play link never makes this device an owner, nor chooses a deck that it owns. */
async function linkedDeckPath({ key, toPlay, asSet }: DeckLink): Promise<Outcome<string>> {
  const { value, failure } = await backend.covers.get(key);
  if (failure) return { failure };
  const { title, characters: count } = value;
  const owner = value.owner && !toPlay;
  const known = (deck: ListedDeck): boolean => deck.key === key && deck.owner === owner;
  const { id } = listedDecks().find(known) ?? addToList({ key, owner, title, count });
  if (!owner) chooseDeck(id, asSet ? "monsters" : "deck");
  return { value: owner ? `edit/${id}` : asSet ? "fearz" : "whos-who" };
}

/**
 * Adds the deck to this browser's list and redirects, so that its key leaves the address bar and
 * the history.
 */
function Redirect({ link, copy }: { link?: DeckLink; copy?: ReadyDeck }): JSX.Element {
  const messages = useMessages();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    const from = location.hash;
    (link ? linkedDeckPath(link) : newDeckPath(messages, copy)).then(({ value, failure }) => {
      if (failure) setFailure(failure);
      else if (location.hash === from) goInstead(value);
    });
  }, []);
  if (!failure) return <Loading />;
  const words = { title: messages.decks.unopened, text: wordFailure(messages, failure) };
  const gone = failure.refusal?.code === "no_such_deck";
  return (
    <Status words={words} mood={gone ? "missing" : "broken"}>
      {!gone && <ReloadButton />}
    </Status>
  );
}

export function DeckPage({ route }: { route: DeckRoute }): JSX.Element {
  const { app } = useMessages();
  if (route.page === "deck-link") return <Redirect link={route} />;
  if (!route.id) return <Redirect copy={route.copy} />;
  const deck = listedDecks().find(({ id, owner }) => owner && id === route.id);
  return deck ? (
    <Editor deck={openDeck(deck)} />
  ) : (
    <Status words={app.trouble.missing} mood="missing" />
  );
}
