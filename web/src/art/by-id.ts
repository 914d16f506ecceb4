/** Re-keys a glob of `…/<id>.svg` files by id. A map, since an id may come from a user's deck. */
export function byId(files: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(files).map(([path, url]) => [path.replace(/^.*\/|\.svg$/g, ""), url]),
  );
}
