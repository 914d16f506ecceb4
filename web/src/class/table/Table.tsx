import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { BoardOrder } from "../../games/characters/board/order.ts";
import type { ScreenProps } from "../../games/game.ts";
import { BarSlot } from "../../games/InBar.tsx";
import { type AnyGame, useGame } from "../../games/load.ts";
import { useMessages } from "../../messages/index.ts";
import { Poster } from "../../room/invite/Poster.tsx";
import { useWakeLock } from "../../room/match/use-wake-lock.ts";
import { Title } from "../../shell/Page.tsx";
import { LoadFailed, Loading } from "../../shell/Status.tsx";
import { TabStateScope } from "../../ui/use-tab-state.ts";
import type { TableView } from "../../wire/generated.ts";
import { type ClassSession, seated } from "../session.ts";
import { Pause } from "./Pause.tsx";
import { Result } from "./Result.tsx";
import { useTableNews } from "./use-table-news.ts";
import "../../room/match/match-screen.css";
import "./table.css";

type Props = {
  session: ClassSession;
  table: TableView<unknown>;
  /** In the bar's corner. */
  corner?: ComponentChildren;
};

function Playing({ session, table, corner, game }: Props & { game: AnyGame }): JSX.Element {
  const messages = useMessages();
  const { view, send, settings, phase } = session;
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [finished, setFinished] = useState(false);
  const pack = useMemo(
    () => game.shown?.(session.pack, messages.questionLanguage) ?? session.pack,
    [session.pack, messages.questionLanguage],
  );
  const goOn = (): void => void send({ type: "next", table: table.id });
  const play: ScreenProps<unknown, unknown, unknown, unknown>["play"] = (move, quiet = []) =>
    send({ type: "play", table: table.id, move }, [...quiet, "paused"]);
  const props: ScreenProps<unknown, unknown, unknown, unknown> = {
    view,
    role: table.seat === null ? "screen" : "player",
    options: table.options,
    pack,
    players: table.players.map((sitter) => seated(messages, sitter)),
    seat: table.seat,
    controls: false,
    freeText: table.asking === "any" || table.asking === "typing",
    lesson: { ...settings, asking: table.asking },
    play,
    playAs: (_, move, quiet) => play(move, quiet),
    consult: session.consult,
    read: session.read,
    look: () => {},
    invitation: settings.hide_code || settings.locked ? null : <Poster code={session.code} />,
    onFinish: table.game === "whos-who" ? goOn : () => setFinished(true),
  };
  useTableNews(props, game, session.online && !session.paused);
  useWakeLock(true);
  useEffect(() => scrollTo(0, 0), []);

  return (
    <main class="table">
      <header class="table-bar">
        <Title text={messages.app.games[table.game].name} class="visually-hidden" />
        {corner}
        <div class="table-slot" ref={setSlot} />
      </header>
      <div>{phase === "practice" && <p class="class-practice">{messages.lesson.practice}</p>}</div>
      <div class="table-game">
        <BarSlot.Provider value={slot}>
          <BoardOrder.Provider value={table.order}>
            {finished ? (
              <Result game={game} match={props} onNext={table.game === "fearz" ? goOn : null} />
            ) : (
              <game.Screen {...props} />
            )}
          </BoardOrder.Provider>
        </BarSlot.Provider>
      </div>
      {session.paused && session.role !== "teacher" && <Pause />}
    </main>
  );
}

/** One game of a class, for one of its players or for the projector. */
export function Table(props: Props): JSX.Element {
  const { session, table } = props;
  const game = useGame(table.game);
  if (game.state !== "ready") return game.state === "failed" ? <LoadFailed /> : <Loading />;
  return (
    <TabStateScope.Provider key={table.id} value={`${session.code} ${table.id}`}>
      <Playing {...props} game={game.value} />
    </TabStateScope.Provider>
  );
}
