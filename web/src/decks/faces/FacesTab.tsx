import camera from "emoji:camera";
import crop from "glyph:crop-bold";
import listed from "glyph:list-bullets-bold";
import pencil from "glyph:pencil-simple-bold";
import plus from "glyph:plus-bold";
import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { facePicture } from "../../art/faces.ts";
import { isLibraryPicture, libraryUrl } from "../../art/library.ts";
import { ALL_MONSTERS, EASY_MONSTERS } from "../../device/deck-list.ts";
import { isForFearz, takeWordListWish } from "../../device/editor-visit.ts";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import { Button, IconButton } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { FileButton, PHOTOS } from "../editor/FileButton.tsx";
import { Picture } from "../editor/Picture.tsx";
import { ImportButton, type Importing } from "../importing/Import.tsx";
import { JoinSheet } from "../joining/JoinSheet.tsx";
import { hasPhoto, unmatched } from "../joining/join.ts";
import { MatchSheet } from "../joining/MatchSheet.tsx";
import { FindPictures } from "../library/FindPictures.tsx";
import { WordList } from "../library/WordList.tsx";
import { nameFaults } from "../names.ts";
import type { OpenDeck } from "../open-deck.ts";
import { KeepNotice } from "../share/KeepNotice.tsx";
import {
  addPerson,
  countPictured,
  editPerson,
  MAX_FACES,
  MAX_LETTERS,
  MIN_FACES,
} from "../work.ts";
import { FaceSheet } from "./FaceSheet.tsx";
import type { PhotoQueue } from "./use-photo-queue.ts";
import "./faces.css";

function EmptyDeck(): JSX.Element {
  const { faces, set } = useMessages().decks;
  const isSet = isForFearz();
  return (
    <div class="editor-invitation">
      <div class="editor-fan" aria-hidden="true">
        <img class="tone-sky" src={isSet ? libraryUrl("emoji:cat") : facePicture("ana")} alt="" />
        <img class="tone-sun" src={camera} alt="" />
        <img
          class="tone-pink"
          src={isSet ? libraryUrl("emoji:broccoli") : facePicture("ben")}
          alt=""
        />
      </div>
      <h2>{isSet ? set.invite : faces.invite}</h2>
      <p class="hint">{isSet ? set.guide : faces.guide(MIN_FACES, MAX_FACES)}</p>
    </div>
  );
}

function PhotoProgress({
  photoQueue: { progress, refused, dismiss },
}: {
  photoQueue: PhotoQueue;
}): JSX.Element {
  const { faces } = useMessages().decks;
  return (
    <>
      {progress && (
        <label class="editor-progress">
          {faces.progress(progress.done + 1, progress.total)}
          <progress value={progress.done} max={progress.total} />
        </label>
      )}
      {refused.length > 0 && (
        <div class="editor-notice editor-refused tone-coral" role="alert">
          <ul aria-label={faces.refused}>
            {refused.map(({ file, error }, at) => (
              <li key={at}>{faces.trouble(file, faces.troubles[error])}</li>
            ))}
          </ul>
          <IconButton flat glyph={cross} label={faces.dismiss} onClick={dismiss} />
        </div>
      )}
    </>
  );
}

export function FacesTab({
  deck,
  photoQueue,
  importing,
}: {
  deck: OpenDeck;
  photoQueue: PhotoQueue;
  importing: Importing;
}): JSX.Element {
  const { faces, words, match, set } = useMessages().decks;
  const [listing, setListing] = useState(takeWordListWish);
  const { people } = deck.work;
  const list = useRef<HTMLUListElement>(null);
  const [openId, setOpenId] = useState<string>();
  const [named, setNamed] = useState<string>();
  const opened = people.find(({ id }) => id === openId);
  const [joiningId, setJoiningId] = useState<string>();
  const joining = people.find(({ id }) => id === joiningId);
  const [matching, setMatching] = useState(false);
  const [photos, names] = unmatched(deck.work, faces.numbered);
  const faults = nameFaults(people.map(({ name }) => name));
  const field = (at: number): HTMLInputElement | undefined =>
    list.current?.querySelectorAll("input")[at];

  useLayoutEffect(() => {
    if (named) field(people.findIndex(({ id }) => id === named))?.focus();
  }, [named]);

  function addName(): void {
    deck.change((work) => addPerson(work, ""));
    setNamed(deck.work.people.at(-1)?.id);
  }

  /** Enter goes on to the next name. After a name that has just been added, it adds another. */
  function onward(at: number): void {
    const person = people[at];
    if (at + 1 < people.length) field(at + 1)?.focus();
    else if (person?.id === named && person?.name.trim() && people.length < MAX_FACES) addName();
    else field(at)?.blur();
  }

  function guidance(): string {
    if (isForFearz()) {
      const count = countPictured(deck.work);
      if (count < EASY_MONSTERS) return set.more(EASY_MONSTERS - count);
      return count < ALL_MONSTERS ? set.easy(ALL_MONSTERS - count) : set.ready;
    }
    if (people.length < MIN_FACES) return faces.more(MIN_FACES - people.length);
    return people.length < MAX_FACES ? faces.ready(people.length) : faces.full(MAX_FACES);
  }

  const empty = people.length === 0;
  return (
    <>
      {empty && <EmptyDeck />}
      <div class={classes("editor-pair editor-adding", empty && "editor-first")}>
        <FileButton
          multiple
          accept={PHOTOS}
          tone="sun"
          picture={camera}
          disabled={people.filter(hasPhoto).length >= MAX_FACES}
          onFiles={photoQueue.add}
        >
          {faces.addPhotos}
        </FileButton>
        <Button
          glyph={listed}
          disabled={people.length >= MAX_FACES}
          onClick={(): void => setListing(true)}
        >
          {words.open}
        </Button>
        <Button glyph={plus} disabled={people.length >= MAX_FACES} onClick={addName}>
          {faces.addName}
        </Button>
        <ImportButton importing={importing} />
      </div>
      <PhotoProgress photoQueue={photoQueue} />
      {photos.length > 0 && names.length > 0 && !photoQueue.progress && (
        <Button tone="mint" onClick={(): void => setMatching(true)}>
          {match.open(photos.length)}
        </Button>
      )}
      {!empty && <p class="hint editor-guidance">{guidance()}</p>}
      <ul ref={list} class="editor-grid" aria-label={faces.list}>
        {people.map((person, at) => {
          const fault = faults[at];
          return (
            <li key={person.id} class={classes("editor-card", fault && "editor-card-faulty")}>
              <button
                type="button"
                aria-label={faces.open(person.name || faces.numbered(at + 1))}
                onClick={(): void => setOpenId(person.id)}
              >
                <Picture deck={deck} person={person} />
                <span class="editor-badge">
                  <Icon
                    glyph={person.picture && !isLibraryPicture(person.picture) ? crop : pencil}
                  />
                </span>
              </button>
              {fault && <small id={`fault-${person.id}`}>{faces.faults[fault]}</small>}
              <input
                dir="auto"
                value={person.name}
                placeholder={faces.name}
                maxLength={MAX_LETTERS}
                autocomplete="off"
                autocapitalize="words"
                spellcheck={false}
                enterkeyhint="next"
                aria-label={faces.nameOf(at + 1)}
                aria-invalid={Boolean(fault)}
                aria-describedby={fault ? `fault-${person.id}` : undefined}
                onFocus={({ currentTarget }): void => currentTarget.select()}
                onKeyDown={({ key, isComposing }): unknown =>
                  key === "Enter" && !isComposing && onward(at)
                }
                onInput={({ currentTarget: { value: name } }): void =>
                  deck.change((work) => editPerson(work, person.id, (old) => ({ ...old, name })))
                }
              />
            </li>
          );
        })}
      </ul>
      {people.some(({ name, picture }) => name && !picture) && <FindPictures deck={deck} />}
      {listing && <WordList deck={deck} onClose={(): void => setListing(false)} />}
      {people.length >= MIN_FACES && <KeepNotice deck={deck} />}
      {opened && (
        <FaceSheet
          deck={deck}
          person={opened}
          onJoin={(): void => setJoiningId(opened.id)}
          onClose={(): void => setOpenId(undefined)}
        />
      )}
      {joining && (
        <JoinSheet deck={deck} person={joining} onClose={(): void => setJoiningId(undefined)} />
      )}
      {matching && <MatchSheet deck={deck} onClose={(): void => setMatching(false)} />}
    </>
  );
}
