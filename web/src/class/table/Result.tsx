import next from "glyph:arrow-right-bold";
import type { JSX } from "preact";
import type { ScreenProps } from "../../games/game.ts";
import type { AnyGame } from "../../games/load.ts";
import { useMessages } from "../../messages/index.ts";
import { Confetti } from "../../ui/Confetti.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Avatar } from "../../ui/players/Avatar.tsx";
import { playerName } from "../../ui/players/player.ts";
import "../../room/result/winner.css";

type Props = {
  game: AnyGame;
  match: ScreenProps<unknown, unknown, unknown, unknown>;
  /** Null where the next game comes to all at once. */
  onNext: (() => void) | null;
};

/** The end of a game that more than two have played. */
export function Result({ game, match, onNext }: Props): JSX.Element {
  const messages = useMessages();
  const { app, lesson } = messages;
  const seat = game.winner?.(match.view) ?? null;
  const winner = match.players[seat ?? -1];
  const wins =
    winner &&
    (seat === match.seat ? app.winner.you : app.winner.other(playerName(messages, winner)));
  return (
    <section class="class-middle">
      <h2 aria-live="polite">{wins ?? game.headline?.(match.view, messages)}</h2>
      {winner && <Avatar player={winner} />}
      {game.Result && <game.Result {...match} />}
      {onNext ? (
        <Button size="large" tone="mint" glyph={next} onClick={onNext}>
          {lesson.nextGame}
        </Button>
      ) : (
        <p>{lesson.waiting["one-secret"]}</p>
      )}
      <Confetti />
    </section>
  );
}
