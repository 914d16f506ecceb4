import flag from "emoji:chequered-flag";
import hand from "emoji:raised-hand";
import television from "emoji:television";
import again from "glyph:arrows-clockwise-bold";
import pause from "glyph:pause-fill";
import play from "glyph:play-fill";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { HiddenCode, Invite } from "../../room/invite/Invite.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Choice } from "../../ui/controls/Choice.tsx";
import { playerName } from "../../ui/players/player.ts";
import type { Kind } from "../../wire/generated.ts";
import { type ClassSession, classPath, seated } from "../session.ts";

const GAMES: Kind[] = ["whos-who", "one-secret", "fearz"];

type Props = { session: ClassSession; onPlay: () => void };

/** The code, and what the teacher does to the whole class. */
export function Controls({ session, onPlay }: Props): JSX.Element {
  const messages = useMessages();
  const { app, lesson } = messages;
  const { send, phase, paused, table } = session;
  const [asking, setAsking] = useState<"repair" | "end" | null>(null);
  const pupils = session.pupils.filter(({ removed }) => !removed);
  const away = pupils.filter((pupil) => pupil.away).length;
  const partner = table?.players[1 - (table.seat ?? 0)];
  return (
    <>
      {session.settings.hide_code ? <HiddenCode /> : <Invite code={session.code} />}
      <Button
        picture={television}
        onClick={(): unknown => open(`${classPath(session)}/screen`, "_blank", "noopener")}
      >
        {lesson.projector.open}
      </Button>
      <p class="teacher-count" role="status">
        {lesson.counts.pupils(pupils.length)}
        {away > 0 && ` · ${lesson.counts.away(away)}`}
      </p>
      {phase === "practice" ? (
        <Button
          size="large"
          tone="mint"
          glyph={play}
          onClick={(): unknown => send({ type: "start" })}
        >
          {lesson.begin}
        </Button>
      ) : (
        <Choice<Kind>
          class="teacher-games"
          label={lesson.game}
          options={GAMES.map((value) => ({ value, label: app.games[value].name }))}
          value={session.game}
          onChange={(game: Kind): unknown => send({ type: "start", game })}
        />
      )}
      <Button
        tone={paused ? "mint" : "sun"}
        glyph={paused ? play : pause}
        onClick={(): unknown => send({ type: "pause", on: !paused })}
      >
        {paused ? lesson.resume : lesson.pause}
      </Button>
      {partner && (
        <Button tone="pink" picture={hand} onClick={onPlay}>
          {lesson.ownGame.open(playerName(messages, seated(messages, partner)))}
        </Button>
      )}
      {phase === "lesson" && (
        <div class="teacher-row">
          <Button size="small" glyph={again} onClick={(): void => setAsking("repair")}>
            {lesson.repair.label}
          </Button>
          <Button size="small" picture={flag} onClick={(): void => setAsking("end")}>
            {lesson.end.label}
          </Button>
        </div>
      )}
      {asking && (
        <Confirm
          title={lesson[asking].title}
          text={lesson[asking].text}
          yes={lesson[asking].label}
          no={app.cancel}
          onYes={(): unknown => send({ type: asking })}
          onClose={(): void => setAsking(null)}
        />
      )}
    </>
  );
}
