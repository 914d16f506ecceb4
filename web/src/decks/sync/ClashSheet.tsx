import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import type { Trait } from "../../wire/generated.ts";
import { Picture } from "../editor/Picture.tsx";
import type { OpenDeck } from "../open-deck.ts";
import { isEmpty } from "../tags.ts";
import { asDeck } from "../work.ts";
import { pathOf } from "./fields.ts";
import type { Clash } from "./merge.ts";

/** Shows both values of a field that was changed here and elsewhere, and takes the one that is tapped. */
export function ClashSheet({ deck, clash }: { deck: OpenDeck; clash: Clash }): JSX.Element {
  const { decks, fearz, whosWho } = useMessages();
  const words = decks.clash;
  const path = pathOf(clash.key);
  const person = deck.work.people.find(({ id }) => id === path[1]);
  const { feature } = whosWho.about(asDeck(deck.work));

  function subject(): string {
    const name = person?.name ?? "";
    if (path[0] === "trait") return words.about(name, feature({ trait: path[2], word: null }));
    if (path[0] === "worded") return feature({ trait: path[1], word: path[2] });
    if (path[0] === "acted") return decks.reactions.inPlaceOf(fearz.reactions[path[1]]);
    if (path[0] === "cards") return decks.cards.label;
    if (path[0] === "title") return decks.deckName;
    if (path[0] === "called") return path[1];
    return path[0] === "name" ? decks.faces.name : name;
  }

  function shown(value: Trait | undefined): JSX.Element | string {
    if (path[0] === "face") return value ? words.stays : decks.faces.remove;
    if (path[0] === "cards") return value === "things" ? decks.cards.things : decks.cards.people;
    if (isEmpty(value)) return words.nothing;
    if (path[0] === "picture" && person)
      return <Picture deck={deck} person={{ ...person, picture: `${value}` }} />;
    if (path[0] === "acted" && path[2] === "picture")
      return <Picture deck={deck} person={{ id: path[1], name: "", picture: `${value}` }} />;
    return value === true ? words.yes : <bdi>{[value].flat().join(", ")}</bdi>;
  }

  return (
    <Sheet title={words.title}>
      <div class="stack">
        <h3 dir="auto">{subject()}</h3>
        <p>{words.text}</p>
        <div class="editor-pair clash-values">
          {(["mine", "theirs"] as const).map((side) => (
            <Button key={side} onClick={(): void => deck.settle(clash, clash[side], words.settled)}>
              <small>{words[side]}</small>
              {shown(clash[side])}
            </Button>
          ))}
        </div>
      </div>
    </Sheet>
  );
}
