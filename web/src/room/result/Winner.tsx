import crown from "emoji:crown";
import download from "glyph:download-simple-bold";
import house from "glyph:house-bold";
import type { ComponentChildren, JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Title } from "../../shell/Page.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { classes } from "../../ui/classes.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar } from "../../ui/players/Avatar.tsx";
import { Figure } from "../../ui/players/Figure.tsx";
import { PlayerName } from "../../ui/players/PlayerName.tsx";
import { playerName } from "../../ui/players/player.ts";
import type { Seat } from "../../wire/generated.ts";
import { saveRecord } from "../evening/save-record.ts";
import { TallyButton } from "../evening/Tally.tsx";
import { isDaily, type Session } from "../session.ts";
import { isInvolved } from "./result.ts";
import "./winner.css";

type Props = { session: Session; winner: Seat | null; scores?: readonly number[] };

function Scores({ session, winner, scores }: Props): JSX.Element {
  const { app } = useMessages();
  const ranked = session.players
    .map((player, seat) => ({ player, won: seat === winner, score: scores?.[seat] ?? 0 }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return (
    <ol class="panel winner-scores" aria-label={app.winner.scores}>
      {ranked.map(({ player, won, score }) => (
        <li key={player.id} class={classes(won && "winner-first")}>
          <Avatar player={player} />
          <PlayerName player={player} /> <strong>{score}</strong>
        </li>
      ))}
    </ol>
  );
}

type WinnerProps = Props & {
  verdict?: string | null;
  /** For a game that no single seat wins. */
  own?: { headline: string; stage: ComponentChildren };
  extras: ComponentChildren;
  /** Whatever ends the result. It comes before the scores, far from where "See who won" was. */
  children: ComponentChildren;
};

export function Winner(props: WinnerProps): JSX.Element {
  const { session, winner } = props;
  const messages = useMessages();
  const { app } = messages;
  const champion = session.players[winner ?? -1];
  const crowd = session.players.filter((player) => player !== champion);

  async function save(): Promise<void> {
    await saveRecord(session, session.games, session.kind, messages);
  }

  return (
    <main class={`page winner winner-${session.role}`}>
      <a href="#/" class="icon-button pressable tone-plain winner-home" aria-label={app.home}>
        <Icon glyph={house} />
      </a>
      <div class="page-middle">
        {props.own && (
          <div class="winner-stage">
            <Title text={props.own.headline} />
            {props.own.stage}
          </div>
        )}
        {champion && (
          <div class="winner-stage">
            <div class="winner-hero">
              <img class="winner-crown inked" src={crown} alt="" />
              <Figure player={champion} pose="cheer" />
            </div>
            <div class="winner-crowd">
              {crowd.map((player) => (
                <Figure key={player.id} player={player} pose="clap" />
              ))}
            </div>
            <Title
              text={
                champion.id === session.me?.id
                  ? app.winner.you
                  : app.winner.other(playerName(messages, champion))
              }
            />
            {props.verdict && <p class="winner-verdict">{props.verdict}</p>}
          </div>
        )}
        <div class="stack winner-actions">{props.children}</div>
        <div class="stack winner-rest">
          {props.scores && <Scores {...props} />}
          {!isDaily(session) && <TallyButton session={session} />}
          <div class="winner-more">
            {props.extras}
            {isInvolved(session) && (
              <Button glyph={download} onClick={save}>
                {app.winner.save}
              </Button>
            )}
          </div>
        </div>
      </div>
      <Confetti />
    </main>
  );
}
