import download from "glyph:download-simple-bold";
import bin from "glyph:trash-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { goInstead } from "../shell/go.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { saveFile } from "../ui/save-file.ts";
import { Toggle } from "../ui/Toggle.tsx";
import { toast } from "../ui/toast.tsx";
import type { Failure } from "../wire/api.ts";
import { fetchFile } from "./api.ts";
import { DeckLink } from "./DeckLink.tsx";
import type { Editing } from "./editing.ts";
import { wordFailure } from "./failure.ts";
import { Import } from "./Import.tsx";
import { PrivateLink } from "./PrivateLink.tsx";

export function ShareTab({ deck }: { deck: Editing }): JSX.Element {
  const messages = useMessages();
  const { decks } = messages;
  const { share, files } = decks;
  const [asking, setAsking] = useState<"off" | "delete">();
  const close = (): void => setAsking(undefined);
  const tell = (failure?: Failure | null): unknown =>
    failure && toast(wordFailure(messages, failure));

  async function save(path: string, ending: string): Promise<unknown> {
    if (!(await deck.sync())) return tell(deck.failure);
    const { value, failure } = await fetchFile(deck.key, path);
    if (value) saveFile(value.file, `${deck.work.title.trim() || decks.untitled}.${ending}`);
    return tell(failure);
  }

  async function remove(): Promise<unknown> {
    const failure = await deck.delete();
    if (failure) return tell(failure);
    goInstead("whos-who");
    return toast(share.deleted);
  }

  return (
    <>
      <PrivateLink deck={deck} />
      <section class="panel stack">
        <Toggle
          label={share.playTitle}
          hint={share.playHint}
          checked={deck.playKey !== null}
          onChange={(on): unknown => (on ? deck.share(true).then(tell) : setAsking("off"))}
        />
        {deck.playKey && <DeckLink path={`play/${deck.playKey}`} label={share.playTitle} />}
      </section>
      <section class="panel stack" aria-label={files.title}>
        <Import deck={deck} />
        <p class="hint">{files.importHint}</p>
        <div class="editor-pair">
          <Button size="small" glyph={download} onClick={(): unknown => save("bundle", "zip")}>
            {files.zip}
          </Button>
          <Button size="small" glyph={download} onClick={(): unknown => save("table", "csv")}>
            {files.csv}
          </Button>
        </div>
      </section>
      <Button glyph={bin} onClick={(): void => setAsking("delete")}>
        {share.delete}
      </Button>
      {asking === "off" && (
        <Confirm
          title={share.offTitle}
          text={share.offText}
          yes={share.off}
          no={decks.cancel}
          onYes={(): unknown => deck.share(false).then(tell)}
          onClose={close}
        />
      )}
      {asking === "delete" && (
        <Confirm
          title={share.deleteTitle}
          text={share.deleteText}
          yes={share.deleteYes}
          no={decks.cancel}
          onYes={remove}
          onClose={close}
        />
      )}
    </>
  );
}
