import { recallToken } from "../shell/tickets.ts";
import { fetchRecord } from "../wire/api.ts";
import type { Session } from "./session.ts";

/** Hands the finished game to the browser as a file. Gives whether the server sent it. */
export async function saveRecord({ code, kind, guards }: Session): Promise<boolean> {
  const record = await fetchRecord(code, recallToken(code));
  if (!record) return false;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(record);
  link.download = guards.hide_code ? `${kind}.json` : `${kind}-${code}.json`;
  link.click();
  // Safari reads the file only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
