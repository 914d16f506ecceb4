import { useEffect, useMemo, useReducer } from "preact/hooks";
import { backend } from "../backend/index.ts";
import { holdPhoto, type PhotoSource, photoUrl } from "../device/photo-cache.ts";
import { recallToken } from "../device/tokens.ts";
import type { AnyGame } from "../games/load.ts";
import type { Session } from "./session.ts";

/**
 * Fetches all of the pack's photos, in its own order. Nothing else asks for one, so the requests
 * are the same whichever card this device holds.
 */
export function usePackPhotos(
  { code, pack }: Pick<Session, "code" | "pack">,
  game: Pick<AnyGame, "photos"> | null,
): Map<string, string> {
  const token = recallToken(code) ?? "";
  const [arrivals, arrived] = useReducer<number, void>((count) => count + 1, 0);
  const photos = useMemo(() => game?.photos?.(pack) ?? [], [game, pack]);
  const sourceOf = (photo: string): PhotoSource => ({
    id: `${code} ${token} ${photo}`,
    load: () => backend.play.photo(code, token, photo),
  });

  useEffect(() => {
    const releases = photos.map((photo) => holdPhoto(sourceOf(photo), arrived));
    // Some may have arrived between the render and this effect.
    if (photos.length > 0) arrived();
    return (): void => {
      for (const release of releases) release();
    };
  }, [photos, code, token]);

  return useMemo(() => {
    const urls = new Map<string, string>();
    for (const photo of photos) {
      const url = photoUrl(sourceOf(photo));
      if (url) urls.set(photo, url);
    }
    return urls;
  }, [photos, code, token, arrivals]);
}
