import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { facePicture } from "../../art/faces.ts";
import { libraryUrl } from "../../art/library.ts";
import { backend } from "../../backend/index.ts";
import { isPhoto, usePhoto } from "../../device/photo-cache.ts";
import { classes } from "../../ui/classes.ts";
import type { OpenDeck } from "../open-deck.ts";
import { findPhoto } from "../photos/photo-store.ts";
import { isLocal, type Person } from "../work.ts";

const TONES = ["sky", "sun", "pink", "mint", "grape", "coral"];

/** From this device if it has the photo, and otherwise from the server. */
function usePictureUrl(deck: OpenDeck, picture: string | undefined): string | null | undefined {
  const [found, setFound] = useState<{ picture: string; url: string | null }>();
  useEffect(() => {
    if (!isLocal(picture)) return;
    const url = findPhoto(picture).then((photo) => (photo ? URL.createObjectURL(photo.cut) : null));
    url.then((url) => setFound({ picture, url }));
    return (): void => void url.then((url) => url && URL.revokeObjectURL(url));
  }, [picture]);
  const local = found?.picture === picture ? found?.url : undefined;
  const stored = isLocal(picture) && local === null ? deck.uploads[picture] : picture;
  const url = usePhoto(
    isPhoto(stored)
      ? { id: `${deck.key} ${stored}`, load: () => backend.decks.photo(deck.key, stored) }
      : null,
  );
  return local ?? url ?? libraryUrl(picture) ?? (picture && facePicture(picture));
}

/** A face, or a reworded reaction. */
export type Pictured = Pick<Person, "id" | "name" | "picture">;

/** A square with the photo, or with an initial. It is decorative: the parent names it. */
export function Picture({ deck, person }: { deck: OpenDeck; person: Pictured }): JSX.Element {
  const url = usePictureUrl(deck, person.picture);
  const at = deck.work.people.findIndex(({ id }) => id === person.id);
  const tone = TONES.at(at % TONES.length);
  return (
    <span class={`editor-picture tone-${tone}`} aria-hidden="true">
      {url ? (
        <img src={url} alt="" class={classes(libraryUrl(person.picture) && "editor-drawn")} />
      ) : (
        ([...person.name.trim()][0] ?? "?")
      )}
    </span>
  );
}
