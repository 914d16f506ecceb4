import type { Messages } from "../../../messages/index.ts";
import type { FearzSet, Monster, Reaction } from "../../../wire/generated.ts";

/** The messages with a set's own names in them, so that no screen needs to know of sets. */
export function withCast(messages: Messages, set: FearzSet | null): Messages {
  if (!set) return messages;
  const { fearz, language } = messages;
  const { own } = fearz;
  const name = (monster: Monster): string =>
    set.monsters[monster]?.names?.[language] ?? set.monsters[monster]?.name ?? "";
  const monsters = { ...fearz.monsters };
  for (const monster of Object.keys(set.monsters) as Monster[]) monsters[monster] = name(monster);
  const reactions = { ...fearz.reactions };
  for (const [reaction, { words }] of Object.entries(set.reactions))
    reactions[reaction as Reaction] = words;

  const value: Messages["fearz"] = {
    ...fearz,
    monsters,
    reactions,
    monsterCard: (monster) => own.monsterCard(name(monster)),
    reactionCard: (reaction) => own.reactionCard(reactions[reaction]),
    fearCard: (turned, shown) => own.fearCard(turned, shown.map(name)),
    guess: {
      ...fearz.guess,
      wrong: (by, rival, monster) =>
        monster ? own.wrong(by, rival, name(monster)) : fearz.guess.wrong(by, rival, null),
      right: (by, rival, monster) =>
        monster ? own.right(by, rival, name(monster)) : fearz.guess.right(by, rival, null),
    },
    lookBack: {
      ...fearz.lookBack,
      yourOwn: (monster) => own.yourOwn(name(monster)),
      theirOwn: (who, monster) => own.theirOwn(who, name(monster)),
      taken: (taken) => own.taken(taken.map(name)),
      suspects: (suspects) => own.suspects(suspects.map(name)),
    },
  };
  // Not a copy, which would read the parts that have not been loaded.
  return Object.create(messages, { fearz: { value } });
}
