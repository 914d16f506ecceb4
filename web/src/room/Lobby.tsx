import hourglass from "emoji:hourglass-not-done";
import play from "glyph:play-fill";
import question from "glyph:question-mark-bold";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AnyGame } from "../games/load.ts";
import { useMessages } from "../messages/index.ts";
import { PrintButton } from "../print/PrintButton.tsx";
import { GAME_TONES } from "../shell/Cover.tsx";
import { HowToPlaySheet } from "../shell/HowToPlaySheet.tsx";
import { Page } from "../shell/Page.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton, LinkButton } from "../ui/Button.tsx";
import { playerName } from "../ui/player.ts";
import { AddPlayer } from "./AddPlayer.tsx";
import { Invite } from "./Invite.tsx";
import { Poster } from "./Poster.tsx";
import { Seats } from "./Seats.tsx";
import { canJoin, hasFreeSeat, modeOf, type Session, setOptions, start } from "./session.ts";
import "./lobby.css";

function NextStep({ session }: { session: Session }): JSX.Element {
  const messages = useMessages();
  const { lobby } = messages.app;
  const { host, controls, seating, players } = session;
  const missing = seating.least - players.length;
  if (session.role === "onlooker" && canJoin(session)) {
    return (
      <LinkButton size="large" tone="mint" href={`#/${session.code}`}>
        {messages.app.door.join}
      </LinkButton>
    );
  }
  if (missing > 0) {
    return (
      <p class="lobby-waiting">
        <img class="inked" src={hourglass} alt="" />
        {session.role === "table" ? lobby.addPlayers(missing) : lobby.needPlayers(missing)}
      </p>
    );
  }
  if (controls) {
    return (
      <Button size="large" tone="mint" glyph={play} onClick={(): unknown => start(session)}>
        {lobby.start}
      </Button>
    );
  }
  return (
    <p class="lobby-waiting">
      {host && <Avatar player={host} />}
      {host ? lobby.waitingForHost(playerName(messages, host)) : lobby.waitingForStart}
    </p>
  );
}

function useArrivals({ players }: Session): void {
  const messages = useMessages();
  const known = useRef(players);
  useEffect(() => {
    const arrivals = players.filter(({ id }) => !known.current.some((other) => other.id === id));
    for (const player of arrivals)
      announce(messages.app.lobby.joined(playerName(messages, player)));
    known.current = players;
  }, [players, messages]);
}

/** Shows one's own change at once, so that a quick second change builds on it and loses nothing. */
function useOptions(session: Session): [unknown, (options: unknown) => void] {
  const [sent, setSent] = useState<unknown>(null);
  async function change(options: unknown): Promise<void> {
    setSent(options);
    await setOptions(session, options);
    setSent((latest: unknown) => (latest === options ? null : latest));
  }
  return [sent ?? session.options, change];
}

export function Lobby({ session, game }: { session: Session; game: AnyGame }): JSX.Element {
  const { app } = useMessages();
  const [learning, setLearning] = useState(false);
  const [options, changeOptions] = useOptions(session);
  useArrivals(session);
  return (
    <Page
      title={app.games[session.kind].name}
      class={`lobby lobby-${session.role}`}
      action={
        <IconButton
          glyph={question}
          label={app.howToPlay}
          onClick={(): void => setLearning(true)}
        />
      }
    >
      <div class="lobby-columns">
        <div class={`stack tone-${GAME_TONES[session.kind]}`}>
          {session.role === "screen" && <Poster code={session.code} />}
          {(session.role === "player" || session.role === "onlooker") && (
            <Invite code={session.code} />
          )}
          {session.me && session.host && modeOf(session) === "shared_screen" && (
            <p class="hint lobby-note">{app.lobby.screenHint}</p>
          )}
          <Seats session={session} />
          {session.role === "table" && hasFreeSeat(session) && <AddPlayer session={session} />}
          {modeOf(session) === "cards_and_tablet" && <PrintButton kind={session.kind} tablet />}
        </div>
        <section class="panel stack lobby-options" aria-label={app.lobby.options}>
          <game.Options
            options={options}
            players={session.players}
            disabled={!session.controls}
            onChange={changeOptions}
          />
        </section>
      </div>
      <footer class="lobby-footer">
        <NextStep session={session} />
      </footer>
      {learning && <HowToPlaySheet kind={session.kind} onClose={(): void => setLearning(false)} />}
    </Page>
  );
}
