import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { isLibraryPicture } from "../../../art/library.ts";
import { isPhoto } from "../../../device/photo-cache.ts";
import { MessagesContext, useMessages } from "../../../messages/index.ts";
import { useLoad } from "../../../ui/use-load.ts";
import type { FearzSet } from "../../../wire/generated.ts";
import { PackPhotos } from "../../pack-photos.ts";
import type { FearzProps } from "../props.ts";
import { withCast } from "./wording.ts";

type Casting = { set: FearzSet | null; urlOf: (picture: string) => string | undefined };

export const CastContext = createContext<Casting>({ set: null, urlOf: () => undefined });

const isPortrait = (picture: string | undefined): boolean =>
  picture !== undefined && !isPhoto(picture) && !isLibraryPicture(picture);

/** Puts the room's own monsters and reactions, if it has any, in every picture and sentence inside. */
export function Cast(
  props: Pick<FearzProps, "pack" | "options"> & { children: ComponentChildren },
): JSX.Element {
  const { pack, options } = props;
  const messages = useMessages();
  const photos = useContext(PackPhotos);
  // On a screen the animals act the reactions out, and they know only the usual ten.
  const set = useMemo(
    () => pack && (options.mode === "distance" ? { ...pack, reactions: {} } : pack),
    [pack, options.mode],
  );
  const pictured = [...Object.values(set?.monsters ?? {}), ...Object.values(set?.reactions ?? {})];
  const needsFaces = pictured.some(({ picture }) => isPortrait(picture));
  const faces = useLoad(`${needsFaces}`, async () => needsFaces && import("../../../art/faces.ts"));
  const portraits = faces.state === "ready" && faces.value;
  const casting = useMemo<Casting>(
    () => ({
      set,
      urlOf: (picture) =>
        photos.get(picture) ?? (portraits ? portraits.facePicture(picture) : undefined),
    }),
    [set, photos, portraits],
  );
  const worded = useMemo(() => withCast(messages, set), [messages, set]);
  return (
    <CastContext.Provider value={casting}>
      <MessagesContext.Provider value={worded}>{props.children}</MessagesContext.Provider>
    </CastContext.Provider>
  );
}
