import magnifier from "emoji:magnifying-glass-tilted-left";
import megaphone from "emoji:megaphone";
import speech from "emoji:speech-balloon";
import forward from "glyph:skip-forward-fill";
import type { JSX } from "preact";
import { nameOf } from "../../../concepts/statement.ts";
import { type Messages, useMessages } from "../../../messages/index.ts";
import { Button, IconButton } from "../../../ui/controls/Button.tsx";
import { Avatar } from "../../../ui/players/Avatar.tsx";
import { seatName } from "../../../ui/players/player.ts";
import { Clock } from "../Clock.tsx";
import { type Match, ownTeam, teamLook, teamName } from "../match.ts";
import type { Opened } from "./Round.tsx";

function prompt(messages: Messages, match: Match): string {
  const { view, role, seat } = match;
  const words = messages.oneSecret;
  const own = ownTeam(match) === view.active;
  if (own && view.proposals.length === 0) return words.propose;
  if (own) return view.asker === seat ? words.youAsk : words.back;
  if (role === "table" && view.asker !== null)
    return words.asker(seatName(messages, match, view.asker));
  if (view.teams.length > 1) return words.turnOf(teamName(messages, view.active));
  if (role === "table") return words.askOrCall;
  return match.options.mode === "phones" ? words.usePhones : messages.app.menu.watching;
}

type Props = { match: Match; mayChoose: boolean; onOpen: (sheet: Opened) => void };

/** Whose turn it is, and what this device can do with it. */
export function Dock({ match, mayChoose, onOpen }: Props): JSX.Element {
  const messages = useMessages();
  const { whosWho, oneSecret: words } = messages;
  const { view, pack, play, seat, role, players } = match;
  const { turn, proposals } = view;
  const [last, another] = view.open;
  const asker = players[view.asker ?? -1];
  const mayClose = role === "player" && view.asker === seat && proposals.length > 0;
  const asking = match.lesson?.asking;
  const way = asking === "typing" ? "words" : asking === "strips" ? "strips" : "pictures";
  const maySkip =
    match.controls &&
    !mayClose &&
    match.options.mode === "phones" &&
    (proposals.length > 0 || view.teams.length > 1);
  return (
    <div class="one-dock">
      {match.options.mode === "phones" && <Clock view={view} />}
      <p role="status">
        {view.teams.length > 1 && (
          <img class="one-team-picture inked" src={teamLook(view.active).picture} alt="" />
        )}
        {asker && players.length > 1 && <Avatar player={{ ...asker, away: false }} />}
        <span>{prompt(messages, match)}</span>
      </p>
      {role === "player" && ownTeam(match) === null && (
        <Button tone="mint" onClick={(): unknown => play({ type: "join" })}>
          {words.join}
        </Button>
      )}
      {mayChoose && last !== undefined && another === undefined && (
        <Button
          harmful
          tone="coral"
          picture={megaphone}
          onClick={(): unknown => play({ type: "propose", turn, choice: { call: last } })}
        >
          {words.call(nameOf(pack, last))}
        </Button>
      )}
      {mayChoose && another !== undefined && (
        <Button tone="sun" picture={magnifier} onClick={(): void => onOpen(way)}>
          {whosWho.actions.ask}
        </Button>
      )}
      {mayChoose && another !== undefined && match.freeText && way !== "words" && !mayClose && (
        <Button picture={speech} onClick={(): void => onOpen("words")}>
          {whosWho.actions.words}
        </Button>
      )}
      {mayClose && (
        <Button harmful tone="mint" onClick={(): unknown => play({ type: "close", turn })}>
          {words.close}
        </Button>
      )}
      {maySkip && (
        <IconButton
          harmful
          glyph={forward}
          label={proposals.length > 0 ? words.close : words.pass}
          onClick={(): unknown => play({ type: "skip", turn })}
        />
      )}
    </div>
  );
}
