import leave from "glyph:sign-out-bold";
import bin from "glyph:trash-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../../backend/index.ts";
import type { Failure } from "../../backend/outcome.ts";
import { addToList, chooseDeck, listedDecks } from "../../device/deck-list.ts";
import { isForFearz } from "../../device/editor-visit.ts";
import { useMessages } from "../../messages/index.ts";
import { wordFailure } from "../../shell/failure.ts";
import { goInstead } from "../../shell/route.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Toggle } from "../../ui/controls/Toggle.tsx";
import { toast } from "../../ui/notices/toast.tsx";
import { ImportButton, type Importing } from "../importing/Import.tsx";
import type { OpenDeck } from "../open-deck.ts";
import { DeckLink } from "./DeckLink.tsx";
import { ExportButton } from "./ExportButton.tsx";
import { KeepNotice } from "./KeepNotice.tsx";

export function ShareTab({
  deck,
  importing,
}: {
  deck: OpenDeck;
  importing: Importing;
}): JSX.Element {
  const messages = useMessages();
  const { decks } = messages;
  const { share, files } = decks;
  const isSet = isForFearz();
  const [asking, setAsking] = useState<"off" | "forget" | "delete">();
  const close = (): void => setAsking(undefined);
  const showFailure = (failure?: Failure | null): unknown =>
    failure && toast(wordFailure(messages, failure));

  async function remove(): Promise<unknown> {
    const failure = await deck.delete();
    if (failure) return showFailure(failure);
    goInstead(isSet ? "fearz" : "whos-who");
    return toast(share.deleted);
  }

  /** With a play link, the device can still play the deck. */
  async function forget(): Promise<unknown> {
    await deck.finishLoading();
    // Otherwise this device has the only copy of some work.
    if (!(await deck.sync())) return showFailure(deck.failure);
    const { playKey: key, work } = deck;
    await deck.forget();
    if (key) {
      const known = listedDecks().find((listed) => listed.key === key);
      chooseDeck(
        (known ?? addToList({ key, owner: false, title: work.title, count: work.people.length }))
          .id,
        isSet ? "monsters" : "deck",
      );
    }
    goInstead(isSet ? "fearz" : "whos-who");
    return toast(share.forgotten);
  }

  return (
    <>
      <KeepNotice deck={deck} />
      {!backend.isLocal && (
        <section class="panel stack">
          <Toggle
            label={share.playTitle}
            hint={share.playHint}
            checked={deck.playKey !== null}
            onChange={(on): unknown => (on ? deck.share(true).then(showFailure) : setAsking("off"))}
          />
          {deck.playKey && (
            <DeckLink
              path={`${isSet ? "monsters" : "play"}/${deck.playKey}`}
              label={share.playTitle}
            />
          )}
        </section>
      )}
      <section class="panel stack" aria-label={files.title}>
        <ImportButton importing={importing} />
        <p class="hint">{files.importHint}</p>
        <div class="editor-pair">
          {!backend.isLocal && <ExportButton deck={deck} format="zip" />}
          <ExportButton deck={deck} format="csv" />
        </div>
      </section>
      {!backend.isLocal && (
        <Button glyph={leave} onClick={(): void => setAsking("forget")}>
          {share.forget}
        </Button>
      )}
      <Button glyph={bin} onClick={(): void => setAsking("delete")}>
        {share.delete}
      </Button>
      {asking === "off" && (
        <Confirm
          title={share.offTitle}
          text={share.offText}
          yes={share.off}
          no={decks.cancel}
          onYes={(): unknown => deck.share(false).then(showFailure)}
          onClose={close}
        />
      )}
      {asking === "forget" && (
        <Confirm
          title={share.forget}
          text={share.forgetText}
          yes={share.forgetYes}
          no={decks.cancel}
          onYes={forget}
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
