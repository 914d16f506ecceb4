import camera from "emoji:camera";
import die from "emoji:game-die";
import onward from "glyph:arrow-right-bold";
import check from "glyph:check-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../../backend/index.ts";
import {
  chooseDeck,
  isBlank,
  listedDecks,
  READY_DECKS,
  readyKey,
  useListedDecks,
} from "../../device/deck-list.ts";
import { recallLevel } from "../../device/level.ts";
import type { Mode } from "../../games/box.ts";
import { BOXES, KINDS } from "../../games/boxes.ts";
import { ReadyDecks } from "../../games/characters/setup/ReadyDecks.tsx";
import { useMessages } from "../../messages/index.ts";
import { isOnOneDevice, needsServer } from "../../shell/modes/devices.ts";
import { ModeScene } from "../../shell/modes/ModeScene.tsx";
import { optionsForSet } from "../../shell/small-set.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Choice } from "../../ui/controls/Choice.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import type { Kind } from "../../wire/generated.ts";
import { accepted, addComputer } from "../commands.ts";
import { modeOf, type Session } from "../session.ts";
import { modesOf, nextMode } from "./next-mode.ts";
import "./switch-sheet.css";

const USUAL_MONSTERS = "builtin:monsters";

type DeckProps = {
  /** Whether it chooses monsters, and not faces. */
  isSet: boolean;
  chosen: string | null;
  mayKeep: boolean;
  onChoose: (key: string | null) => void;
};

function Decks({ isSet, chosen, mayKeep, onChoose }: DeckProps): JSX.Element {
  const { deckChoice, evening, sets } = useMessages();
  const shown = chosen ?? (mayKeep ? null : isSet ? USUAL_MONSTERS : readyKey("classic"));
  const untitled = isSet ? deckChoice.untitledSet : deckChoice.untitled;
  const own = useListedDecks().filter((deck) => !isBlank(deck));
  const option = (key: string | null, name: string): JSX.Element => (
    <Button
      key={key}
      size="small"
      tone={key === shown ? "sun" : "plain"}
      glyph={key === shown ? check : undefined}
      picture={key && key !== USUAL_MONSTERS ? camera : undefined}
      aria-pressed={key === shown}
      onClick={(): void => onChoose(key)}
    >
      <bdi>{name}</bdi>
    </Button>
  );
  const isOwn = own.some(({ key }) => key === chosen);
  return (
    <>
      <h3>{isSet ? sets.title : deckChoice.title}</h3>
      {mayKeep && option(null, isSet ? sets.same : evening.switch.sameDeck)}
      {isSet && option(USUAL_MONSTERS, sets.usual)}
      {own.map(({ key, title }) => option(key, title.trim() || untitled))}
      {isOwn && !backend.isLocal && <p class="hint">{evening.switch.photos}</p>}
      <ReadyDecks
        chosen={READY_DECKS.find((deck) => readyKey(deck) === shown)}
        onChoose={(deck): void => onChoose(readyKey(deck))}
      />
    </>
  );
}

/** Chooses the next game, way of playing or deck, for everyone in the room. */
function SwitchSheet({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { app, evening } = useMessages();
  const words = evening.switch;
  const now = { game: session.kind, mode: modeOf(session) };
  const [kind, setKind] = useState(session.kind);
  const [picked, setMode] = useState<Mode | null>(null);
  const [deck, setDeck] = useState<string | null>(null);
  const [set, setSet] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const usual = nextMode(kind, now, session.earlier);
  const mode = picked ?? (needsServer(usual) ? (BOXES[kind].alone ?? usual) : usual);
  const { takesDeck } = BOXES[kind];

  // On the site a screen each means playing the computer, and a shared device must be the host's.
  const isOffered = (one: Mode): boolean =>
    isOnOneDevice(one)
      ? session.is_host && session.role !== "screen"
      : !needsServer(one) || one === "distance";
  const nameOf = (one: Mode): string =>
    backend.isLocal && one === "distance" ? app.playComputer : app.where.modes[one].name;

  async function submit(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const key = (takesDeck ? deck : set) ?? undefined;
    const options = { mode, ...(!takesDeck && (await optionsForSet(key))) };
    if (!(await accepted(session, { type: "switch_game", to: kind, options, deck: key })))
      return setBusy(false);
    // So that the lobby prints the cards that the room plays with.
    if (key && !takesDeck)
      chooseDeck(listedDecks().find((own) => own.key === key)?.id ?? key, "monsters");
    onClose();
    const wanted = backend.isLocal && mode === "distance" ? BOXES[kind].computers : 0;
    for (let count = session.players.filter(({ level }) => level).length; count < wanted; count++)
      await addComputer(session, recallLevel());
  }

  return (
    <Sheet
      title={words.title}
      class="switch-sheet"
      onClose={onClose}
      footer={
        <Button harmful tone="mint" glyph={onward} aria-busy={busy} onClick={submit}>
          {words.go(app.games[kind].name)}
        </Button>
      }
    >
      <div class="stack">
        <Choice<Kind>
          class="switch-games"
          label={words.game}
          hideLabel
          options={KINDS.map((value) => {
            const { Lid } = BOXES[value];
            const content = (
              <>
                <span class="switch-lid">
                  <Lid />
                </span>
                {app.games[value].name}
              </>
            );
            return { value, label: app.games[value].name, content };
          })}
          value={kind}
          onChange={(next: Kind): void => {
            setKind(next);
            setMode(null);
          }}
        />
        <Choice<Mode>
          class="switch-modes"
          label={words.way}
          options={modesOf(kind)
            .filter(isOffered)
            .map((value) => ({
              value,
              label: nameOf(value),
              content: (
                <>
                  <ModeScene mode={value} />
                  {nameOf(value)}
                </>
              ),
            }))}
          value={mode}
          onChange={setMode}
        />
        <Decks
          isSet={!takesDeck}
          chosen={takesDeck ? deck : set}
          mayKeep={
            BOXES[session.kind].takesDeck === takesDeck ||
            session.earlier.some(({ game }) => game === kind)
          }
          onChoose={takesDeck ? setDeck : setSet}
        />
      </div>
    </Sheet>
  );
}

export function SwitchButton({ session }: { session: Session }): JSX.Element | null {
  const words = useMessages().evening.switch;
  const [open, setOpen] = useState(false);
  if (open && !session.may_manage) setOpen(false);
  if (!session.may_manage) return null;
  return (
    <>
      <Button
        size={session.match ? "medium" : "small"}
        tone="sun"
        picture={die}
        onClick={(): void => setOpen(true)}
      >
        {words.title}
      </Button>
      {open && <SwitchSheet session={session} onClose={(): void => setOpen(false)} />}
    </>
  );
}
