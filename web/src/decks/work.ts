import { newId } from "../device/deck-list.ts";
import type { Character, Deck, Draft, Reaction, Reworded, Wording } from "../wire/generated.ts";
import { picturesOf, reactionsOf, withReactionPictures } from "../wire/pictures.ts";

/** For guidance while typing. It is the server that decides what can be played. */
export const MIN_FACES = 4;
export const MAX_FACES = 64;
export const MAX_LETTERS = 60;
export const MAX_SENTENCE_LETTERS = 120;

/** The `picture` of a photo added here is its name in the photo store, even once it is uploaded. */
export type Person = Character & { id: string };

/** A deck as it is being edited. */
export type Work = { title: string; people: Person[]; wording?: Wording };

/** The server's name for each local photo that has been uploaded. */
export type Uploads = Record<string, string>;

export function isLocal(picture: string | undefined): picture is `local-${string}` {
  return picture?.startsWith("local-") ?? false;
}

export function localPhotos({ people, wording }: Work): string[] {
  return picturesOf(people, wording).filter(isLocal);
}

/** Without what it says of cards and traits that have gone, or reactions that are as they were. */
function wordingInUse(people: Person[], wording: Wording = {}): Wording {
  const reactions = reactionsOf(wording).filter(([, { words, picture }]) => words || picture);
  const names = Object.entries(wording.names ?? {}).filter(([card]) =>
    people.some(({ name }) => name.trim() === card),
  );
  const traits = wording.traits?.filter(({ trait, word }) =>
    people.some(
      ({ traits }) =>
        Object.hasOwn(traits, trait) && (!word || [traits[trait]].flat().includes(word)),
    ),
  );
  return {
    cards: wording.cards,
    names: names.length > 0 ? Object.fromEntries(names) : undefined,
    traits: traits?.length ? traits : undefined,
    reactions: reactions.length > 0 ? Object.fromEntries(reactions) : undefined,
  };
}

const decks = new WeakMap<Work, Deck>();

/** For wording its questions. */
export function asDeck(work: Work): Deck {
  const deck = decks.get(work) ?? { characters: work.people, wording: work.wording };
  decks.set(work, deck);
  return deck;
}

export function toDraft(work: Work, uploads: Uploads): Draft {
  const stored = (picture?: string): string | undefined =>
    isLocal(picture) ? uploads[picture] : picture;
  const characters = work.people.map(({ name, picture, traits }) => ({
    name,
    picture: stored(picture),
    traits,
  }));
  const ids = work.people.map(({ id }) => id);
  const wording = wordingInUse(work.people, withReactionPictures(work.wording, stored));
  return { title: work.title, characters, wording, ids };
}

/** A client from before ids saves a draft without them. */
export function hasIds({ characters, ids = [] }: Draft): boolean {
  return new Set(ids).size === characters.length;
}

export function toWork(draft: Draft, uploads: Uploads): Work {
  const { title, characters } = draft;
  const ids = hasIds(draft) ? draft.ids : undefined;
  const local = new Map(Object.entries(uploads).map(([here, there]) => [there, here]));
  const known = (picture: string): string => local.get(picture) ?? picture;
  const wording = withReactionPictures(draft.wording, known);
  const people = characters.map(({ name, picture, traits }, at) => ({
    id: ids?.[at] ?? newId(),
    name,
    picture: picture && known(picture),
    traits,
  }));
  return { title, people, ...(wording && { wording }) };
}

/** Apart from ids and marks. */
export function sameDraft(one: Draft, other: Draft): boolean {
  const inOrder = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value)
          .filter(([, part]) => part !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  const text = ({ title, characters, wording = {} }: Draft): string =>
    JSON.stringify([
      title,
      JSON.stringify(wording, inOrder),
      characters.map((c) => [c.name, c.picture ?? null, Object.entries(c.traits).sort()]),
    ]);
  return text(one) === text(other);
}

export function editPerson(work: Work, id: string, edit: (person: Person) => Person): Work {
  return {
    ...work,
    people: work.people.map((person) => (person.id === id ? edit(person) : person)),
  };
}

export function addPerson(work: Work, name: string, picture?: string): Work {
  return { ...work, people: [...work.people, { id: newId(), name, picture, traits: {} }] };
}

export function editReaction(work: Work, id: Reaction, changes: Partial<Reworded>): Work {
  const old = work.wording?.reactions;
  const reactions = { ...old, [id]: { words: "", ...old?.[id], ...changes } };
  return { ...work, wording: { ...work.wording, reactions } };
}

/** Whatever had this picture is left with its words. */
export function withoutPicture(work: Work, gone: string): Work {
  const kept = (picture?: string): string | undefined => (picture === gone ? undefined : picture);
  const people = work.people.map((one) => ({ ...one, picture: kept(one.picture) }));
  return { ...work, people, wording: withReactionPictures(work.wording, kept) };
}

export function countPictured({ people }: Work): number {
  return people.filter(({ picture }) => picture).length;
}
