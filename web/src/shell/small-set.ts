import { backend } from "../backend/index.ts";
import { ALL_MONSTERS } from "../device/deck-list.ts";

/** The easy game, if the set with this key has too few pictures for the whole one. */
export async function optionsForSet(key: string | undefined): Promise<{ easy?: true }> {
  if (!key || key.startsWith("builtin:")) return {};
  const { value } = await backend.covers.get(key);
  return value && value.pictures < ALL_MONSTERS ? { easy: true } : {};
}
