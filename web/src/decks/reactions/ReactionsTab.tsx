import pencil from "glyph:pencil-simple-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reactionPicture } from "../../art/reactions.ts";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Reaction } from "../../wire/generated.ts";
import { Picture, type Pictured } from "../editor/Picture.tsx";
import { PictureSheet } from "../faces/PictureSheet.tsx";
import type { OpenDeck } from "../open-deck.ts";
import { editReaction, MAX_LETTERS, type Work } from "../work.ts";
import "./reactions.css";

/** The scream has no card. */
const REACTIONS: Reaction[] = [
  "clap",
  "hide",
  "laugh",
  "scratch",
  "shiver",
  "sneeze",
  "tongue",
  "wave",
  "wink",
  "yawn",
];

/** Gives the Reaction cards of Fearz! other words and pictures. */
export function ReactionsTab({ deck }: { deck: OpenDeck }): JSX.Element {
  const { decks, fearz } = useMessages();
  const words = decks.reactions;
  const [opened, setOpened] = useState<Reaction>();

  function own(id: Reaction): Pictured {
    const { words: name = "", picture } = deck.work.wording?.reactions?.[id] ?? {};
    return { id, name, picture };
  }

  function card(id: Reaction): JSX.Element {
    const [usual, mine] = [fearz.reactions[id], own(id)];
    const [hasWords, hasPicture] = [mine.name.trim() !== "", mine.picture !== undefined];
    const lack = hasWords === hasPicture ? null : hasWords ? words.lacksPicture : words.lacksWords;
    return (
      <li key={id} class={classes("editor-card", lack && "editor-card-faulty")}>
        <button type="button" aria-label={words.picture(usual)} onClick={(): void => setOpened(id)}>
          {mine.picture || mine.name.trim() ? (
            <Picture deck={deck} person={mine} />
          ) : (
            <span class="editor-picture">
              <img class="editor-drawn" src={reactionPicture(id)} alt="" />
            </span>
          )}
          <span class="editor-badge">
            <Icon glyph={pencil} />
          </span>
        </button>
        {lack && <small id={`fault-${id}`}>{lack}</small>}
        <input
          dir="auto"
          value={mine.name}
          placeholder={usual}
          maxLength={MAX_LETTERS}
          autocomplete="off"
          aria-label={words.inPlaceOf(usual)}
          aria-describedby={lack ? `fault-${id}` : undefined}
          onInput={({ currentTarget: { value } }): void =>
            deck.change((work) => editReaction(work, id, { words: value }))
          }
        />
      </li>
    );
  }

  return (
    <>
      <p class="hint editor-guidance">{words.guide}</p>
      <ul class="editor-grid editor-reactions" aria-label={decks.tabs.reactions}>
        {REACTIONS.map(card)}
      </ul>
      {opened && (
        <PictureSheet
          deck={deck}
          person={own(opened)}
          title={own(opened).name.trim() || fearz.reactions[opened]}
          withPicture={(work, picture): Work => editReaction(work, opened, { picture })}
          removal={{
            label: words.restore,
            done: words.restored(fearz.reactions[opened]),
            edit: (work): Work => editReaction(work, opened, { words: "", picture: undefined }),
          }}
          onClose={(): void => setOpened(undefined)}
        />
      )}
    </>
  );
}
