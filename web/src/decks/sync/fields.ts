// A deck as a flat list of the things that can be changed one by one.

import type {
  Cards,
  Reaction,
  Reworded,
  Trait,
  TraitWording,
  Wording,
} from "../../wire/generated.ts";
import { reactionsOf } from "../../wire/pictures.ts";
import type { Person, Work } from "../work.ts";

export type Path =
  | ["title" | "cards"]
  | ["face" | "name" | "picture", id: string]
  | ["trait", id: string, trait: string]
  | ["called", card: string, language: string]
  | ["acted", reaction: Reaction, part: keyof Reworded]
  | ["worded", trait: string, word: string | null, part: string];

/** By each path as JSON. A face's own field is true while it is in the deck. */
export type Fields = Map<string, Trait | undefined>;

export const keyOf = (...path: Path): string => JSON.stringify(path);
export const pathOf = (key: string): Path => JSON.parse(key);

export function faceFields({ id, name, picture, traits }: Person): Fields {
  return new Map<string, Trait | undefined>([
    [keyOf("face", id), true],
    [keyOf("name", id), name],
    [keyOf("picture", id), picture],
    ...Object.entries(traits).map(([trait, value]) => [keyOf("trait", id, trait), value] as const),
  ]);
}

export function fieldsOf({ title, people, wording = {} }: Work): Fields {
  const fields: Fields = new Map(people.flatMap((person) => [...faceFields(person)]));
  fields.set(keyOf("title"), title).set(keyOf("cards"), wording.cards);
  for (const [card, called = {}] of Object.entries(wording.names ?? {}))
    for (const [language, name] of Object.entries(called))
      fields.set(keyOf("called", card, language), name);
  for (const { trait, word = null, ...parts } of wording.traits ?? [])
    for (const [part, value] of Object.entries(parts))
      fields.set(keyOf("worded", trait, word, part), value);
  for (const [id, { words, picture }] of reactionsOf(wording))
    fields.set(keyOf("acted", id, "words"), words).set(keyOf("acted", id, "picture"), picture);
  return fields;
}

/** `order` lists the ids, and may have some that are gone. */
export function workOf(fields: Fields, order: string[]): Work {
  const text = (...path: Path): string | undefined => fields.get(keyOf(...path))?.toString();
  const traits = new Map<string, [string, Trait][]>(order.map((id) => [id, []]));
  const names = new Map<string, Record<string, string>>();
  const worded = new Map<string, TraitWording>();
  const acted = new Map<Reaction, Reworded>();
  for (const [key, value] of fields) {
    const path = pathOf(key);
    if (value === undefined) continue;
    if (path[0] === "trait") traits.get(path[1])?.push([path[2], value]);
    if (path[0] === "called") names.set(path[1], { ...names.get(path[1]), [path[2]]: `${value}` });
    if (path[0] === "acted")
      acted.set(path[1], { words: "", ...acted.get(path[1]), [path[2]]: `${value}` });
    if (path[0] === "worded") {
      const [, trait, word, part] = path;
      const tag = JSON.stringify([trait, word]);
      worded.set(tag, { trait, word: word ?? undefined, ...worded.get(tag), [part]: value });
    }
  }
  const people = order
    .filter((id) => fields.get(keyOf("face", id)))
    .map((id) => ({
      id,
      name: text("name", id) ?? "",
      picture: text("picture", id),
      traits: Object.fromEntries(traits.get(id) ?? []),
    }));
  const wording: Wording = {
    cards: text("cards") as Cards | undefined,
    names: names.size > 0 ? Object.fromEntries(names) : undefined,
    traits: worded.size > 0 ? [...worded.values()] : undefined,
    reactions: acted.size > 0 ? Object.fromEntries(acted) : undefined,
  };
  return { title: text("title") ?? "", people, wording };
}

export function withField(work: Work, key: string, value: Trait | undefined): Work {
  const order = work.people.map(({ id }) => id);
  return workOf(fieldsOf(work).set(key, value), order);
}
