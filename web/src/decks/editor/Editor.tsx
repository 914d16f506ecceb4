import back from "glyph:arrow-u-up-left-bold";
import check from "glyph:check-circle-bold";
import working from "glyph:hourglass-medium-bold";
import play from "glyph:play-fill";
import away from "glyph:warning-bold";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isUnreachable } from "../../backend/outcome.ts";
import { chooseDeck, EASY_MONSTERS } from "../../device/deck-list.ts";
import { deckPage, isForFearz } from "../../device/editor-visit.ts";
import { useMessages } from "../../messages/index.ts";
import { wordFailure } from "../../shell/failure.ts";
import { Page } from "../../shell/Page.tsx";
import { go, goInstead } from "../../shell/route.ts";
import { Loading, ReloadButton, Status } from "../../shell/Status.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Choice } from "../../ui/controls/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { toast } from "../../ui/notices/toast.tsx";
import { FacesTab } from "../faces/FacesTab.tsx";
import { usePhotoQueue } from "../faces/use-photo-queue.ts";
import { Import, useImport } from "../importing/Import.tsx";
import { unmatched } from "../joining/join.ts";
import { nameFaults } from "../names.ts";
import type { OpenDeck } from "../open-deck.ts";
import { isOnlyInMemory } from "../photos/photo-store.ts";
import { ReactionsTab } from "../reactions/ReactionsTab.tsx";
import { ShareTab } from "../share/ShareTab.tsx";
import { ClashSheet } from "../sync/ClashSheet.tsx";
import { TraitsTab } from "../traits/TraitsTab.tsx";
import { countPictured, MAX_LETTERS, MIN_FACES } from "../work.ts";
import "./editor.css";

/** Each game's page leads to the tabs that its game has a use for. */
const DECK_TABS = ["faces", "traits", "share"] as const;
const SET_TABS = ["monsters", "reactions", "share"] as const;
type Tab = (typeof DECK_TABS | typeof SET_TABS)[number];

function useSync(deck: OpenDeck): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const stop = deck.watch(() => redraw({}));
    // A phone may freeze a hidden page, and another device may have been used meanwhile.
    const sync = (): unknown => deck.sync(!document.hidden);
    deck.sync(true);
    document.addEventListener("visibilitychange", sync);
    return (): void => {
      stop();
      document.removeEventListener("visibilitychange", sync);
    };
  }, [deck]);
}

function SaveState({ deck }: { deck: OpenDeck }): JSX.Element {
  const { saving } = useMessages().decks;
  const { failure, saved, waiting } = deck;
  function state(): [string, string] {
    if (saved) return [check, saving.saved];
    if (failure) return [away, isUnreachable(failure) ? saving.away : saving.failed];
    return [working, waiting.length > 0 ? saving.photos(waiting.length) : saving.busy];
  }
  const [glyph, text] = state();
  return (
    <p class="editor-state">
      <Icon glyph={glyph} />
      {text}
    </p>
  );
}

export function Editor({ deck }: { deck: OpenDeck }): JSX.Element {
  const messages = useMessages();
  const { decks } = messages;
  const isSet = isForFearz();
  const tabs = isSet ? SET_TABS : DECK_TABS;
  const [tab, setTab] = useState<Tab>(tabs[0]);
  const [starting, setStarting] = useState(false);
  const photoQueue = usePhotoQueue(deck);
  const importing = useImport(deck);
  useSync(deck);
  const { work, failure } = deck;
  const [clash] = deck.clashes;
  const undo = deck.undos.at(-1);
  const gone = failure?.refusal?.code === "no_such_deck";

  const lacking = (): number =>
    isSet ? EASY_MONSTERS - countPictured(deck.work) : MIN_FACES - deck.work.people.length;

  async function start(): Promise<void> {
    if (starting) return;
    setStarting(true);
    await deck.finishLoading();
    const { people } = deck.work;
    const fault = nameFaults(people.map(({ name }) => name)).find(Boolean);
    if (fault || lacking() > 0) {
      setTab(tabs[0]);
      toast(fault ? decks.faces.mend[fault] : (isSet ? decks.set : decks.faces).more(lacking()));
      setTimeout(() => document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
    } else if (await deck.sync()) {
      chooseDeck(deck.id, isSet ? "monsters" : "deck");
      go(deckPage());
    } else if (deck.failure) toast(wordFailure(messages, deck.failure));
    setStarting(false);
  }

  if (deck.isGone) return <Status words={messages.app.trouble.missing} mood="missing" />;
  if (failure && (gone || !deck.loaded))
    return (
      <Status
        words={{ title: decks.unopened, text: wordFailure(messages, failure) }}
        mood={gone ? "missing" : "broken"}
      >
        {gone ? (
          <Button onClick={(): unknown => deck.forget().then(() => goInstead(deckPage()))}>
            {decks.forget}
          </Button>
        ) : (
          <ReloadButton />
        )}
      </Status>
    );
  if (!deck.loaded) return <Loading />;

  const awaitsMatching =
    failure?.fault?.code === "deck_size" &&
    unmatched(work, decks.faces.numbered).every((some) => some.length > 0);
  const awayHint = deck.waiting.some(isOnlyInMemory)
    ? decks.saving.fleeting
    : decks.saving.awayHint;
  return (
    <Page
      title={isSet ? messages.deckChoice.ownMonsters : decks.title}
      back={`#/${deckPage()}`}
      class="editor"
    >
      <input
        class="field editor-title"
        dir="auto"
        aria-label={decks.deckName}
        placeholder={decks.deckName}
        maxLength={MAX_LETTERS}
        value={work.title}
        onInput={({ currentTarget: { value } }): void =>
          deck.change((work) => ({ ...work, title: value }))
        }
      />
      <Choice<Tab>
        hideLabel
        label={decks.tabs.title}
        options={tabs.map((value) => ({ value, label: decks.tabs[value] }))}
        value={tab}
        onChange={setTab}
      />
      {failure && !deck.saved && (
        <p class="editor-notice tone-sun" role="alert">
          {awaitsMatching ? decks.match.first : wordFailure(messages, failure, awayHint)}
        </p>
      )}
      <div class="editor-tab stack">
        {tab === tabs[0] && <FacesTab deck={deck} photoQueue={photoQueue} importing={importing} />}
        {tab === "traits" && <TraitsTab deck={deck} />}
        {tab === "reactions" && <ReactionsTab deck={deck} />}
        {tab === "share" && <ShareTab deck={deck} importing={importing} />}
      </div>
      <footer class="editor-dock">
        <div role="status">
          {undo && (
            <p class="editor-undo">
              <span>{undo.label}</span>
              <Button size="small" glyph={back} onClick={(): void => deck.undo()}>
                {decks.undo}
              </Button>
            </p>
          )}
        </div>
        <SaveState deck={deck} />
        <Button
          size="large"
          tone={lacking() > 0 ? "plain" : "mint"}
          glyph={play}
          aria-busy={starting}
          onClick={start}
        >
          {decks.play}
        </Button>
      </footer>
      <Import deck={deck} importing={importing} />
      {clash && <ClashSheet key={JSON.stringify(clash)} deck={deck} clash={clash} />}
    </Page>
  );
}
