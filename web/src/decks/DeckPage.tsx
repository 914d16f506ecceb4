import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { goInstead } from "../shell/go.ts";
import type { DeckRoute } from "../shell/route.ts";
import { Loading, ReloadButton, Status } from "../shell/Status.tsx";
import { type Failure, fetchCover, type Outcome } from "../wire/api.ts";
import { createDeck } from "./api.ts";
import { Editor } from "./Editor.tsx";
import { editing } from "./editing.ts";
import { wordFailure } from "./failure.ts";
import { chooseDeck, type Held, isBlank, shelf, shelve } from "./shelf.ts";

/** Gives the path to go on to. */
async function begin(): Promise<Outcome<string>> {
  for (const blank of shelf().filter(isBlank)) {
    const { value } = await fetchCover(blank.key);
    if (value?.characters === 0) return { value: `edit/${blank.id}` };
  }
  const { value, failure } = await createDeck();
  if (failure) return { failure };
  return { value: `edit/${shelve({ key: value.key, owner: true, title: "", count: 0 }).id}` };
}

async function follow(key: string): Promise<Outcome<string>> {
  const { value, failure } = await fetchCover(key);
  if (failure) return { failure };
  const { owner, title, characters: count } = value;
  const known = (deck: Held): boolean => deck.key === key || deck.playKey === key;
  const { id } = shelf().find(known) ?? shelve({ key, owner, title, count });
  if (!owner) chooseDeck(id);
  return { value: owner ? `edit/${id}` : "whos-who" };
}

/** Puts a key on the shelf, and so out of the address bar and the history. */
function Arrival({ link }: { link?: string }): JSX.Element {
  const messages = useMessages();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    const from = location.hash;
    (link ? follow(link) : begin()).then(({ value, failure }) => {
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
  if (route.page === "deck-link") return <Arrival link={route.key} />;
  if (!route.id) return <Arrival />;
  const held = shelf().find(({ id, owner }) => owner && id === route.id);
  return held ? (
    <Editor deck={editing(held)} />
  ) : (
    <Status words={app.trouble.missing} mood="missing" />
  );
}
