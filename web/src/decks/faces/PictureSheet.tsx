import picture from "glyph:image-bold";
import text from "glyph:text-aa-bold";
import bin from "glyph:trash-bold";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend/index.ts";
import { isPhoto } from "../../device/photo-cache.ts";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { toast } from "../../ui/notices/toast.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { FileButton, PHOTOS } from "../editor/FileButton.tsx";
import { Picture, type Pictured } from "../editor/Picture.tsx";
import { PictureSearch } from "../library/PictureSearch.tsx";
import type { OpenDeck } from "../open-deck.ts";
import { type Crop, firstCrop } from "../photos/crop.ts";
import { findPhoto, storePhoto } from "../photos/photo-store.ts";
import { cutOut, loadImage, shrink } from "../photos/shrink.ts";
import { isLocal, type Work } from "../work.ts";
import { Cropper } from "./Cropper.tsx";

type Source = { original: Blob; image: HTMLImageElement; crop: Crop; changed: boolean };

/** The whole photo if it was added on this device, and otherwise the part that was uploaded. */
async function findSource(deck: OpenDeck, name: string | undefined): Promise<Source | undefined> {
  const photo = isLocal(name) ? await findPhoto(name) : undefined;
  const stored = isLocal(name) ? deck.uploads[name] : name;
  let original = photo?.original;
  if (!original && isPhoto(stored))
    original = (await backend.decks.photo(deck.key, stored)) ?? undefined;
  const image = original && (await loadImage(original));
  if (!original || !image) return undefined;
  return { original, image, crop: photo?.crop ?? firstCrop(image), changed: false };
}

type Props = {
  deck: OpenDeck;
  person: Pictured;
  title: string;
  withPicture: (work: Work, picture: string | undefined) => Work;
  /** The button that takes it away, what Undo then says, and the change. */
  removal: { label: string; done: string; edit: (work: Work) => Work };
  /** More buttons. */
  children?: ComponentChildren;
  onClose: () => void;
};

/** However it is closed, a change is kept, and can be undone. */
export function PictureSheet(props: Props): JSX.Element {
  const { deck, person, title: name, withPicture, removal, children, onClose } = props;
  const { decks } = useMessages();
  const { faces, crop: words } = decks;
  const [source, setSource] = useState<Source>();

  const searches = !source && !isPhoto(person.picture) && !isLocal(person.picture);

  /** What closing will save, once a photo that is loading has loaded. */
  const closing = useRef<{ source?: Source; loading?: Promise<Source | undefined>; drop?: true }>(
    {},
  ).current;
  closing.source = source;

  useLayoutEffect(() => {
    findSource(deck, person.picture).then((found) => setSource((picked) => picked ?? found));
    return (): void => {
      if (!closing.drop && (closing.loading || closing.source?.changed)) deck.waitFor(save());
    };
  }, []);

  function setPicture(picture: string | undefined): void {
    deck.change((work) => withPicture(work, picture), words.changed);
  }

  function finish(picture: string | undefined): void {
    closing.drop = true;
    setPicture(picture);
    onClose();
  }

  async function save(): Promise<void> {
    const latest = (await closing.loading) ?? closing.source;
    if (!latest?.changed) return;
    const { original, image, crop } = latest;
    const cut = await cutOut(image, crop);
    if (cut) setPicture(await storePhoto(deck.id, { original, crop, cut }));
    else toast(faces.trouble(name, faces.troubles.damaged));
  }

  async function load(file: File): Promise<Source | undefined> {
    const photo = await shrink(file);
    if (typeof photo === "string")
      return void toast(faces.trouble(file.name, faces.troubles[photo]));
    const image = await loadImage(photo.original);
    return image ? { original: photo.original, image, crop: photo.crop, changed: true } : undefined;
  }

  async function replace([file]: File[]): Promise<void> {
    if (!file) return;
    const loading = load(file);
    closing.loading = loading;
    const loaded = await loading;
    if (closing.loading !== loading) return;
    Object.assign(closing, { loading: undefined, source: loaded ?? closing.source });
    if (loaded) setSource(loaded);
  }

  function remove(): void {
    closing.drop = true;
    deck.change(removal.edit, removal.done);
    onClose();
  }

  return (
    <Sheet
      title={name}
      class="face-sheet"
      onClose={onClose}
      footer={
        <>
          <Button glyph={bin} onClick={remove}>
            {removal.label}
          </Button>
          <Button tone="mint" onClick={onClose}>
            {decks.done}
          </Button>
        </>
      }
    >
      <div class="stack">
        {source ? (
          <Cropper
            image={source.image}
            crop={source.crop}
            onChange={(edit): void =>
              setSource((now) => now && { ...now, crop: edit(now.crop), changed: true })
            }
          />
        ) : (
          <div class={classes("cropper-frame", searches && "cropper-small")}>
            <Picture deck={deck} person={person} />
          </div>
        )}
        {searches && <PictureSearch word={person.name} chosen={person.picture} onPick={finish} />}
        <div class="editor-pair">
          <FileButton size="small" glyph={picture} accept={PHOTOS} onFiles={replace}>
            {!searches ? words.replace : words.add}
          </FileButton>
          {person.picture && (
            <Button size="small" glyph={text} onClick={(): void => finish(undefined)}>
              {words.noPhoto}
            </Button>
          )}
          {children}
        </div>
      </div>
    </Sheet>
  );
}
