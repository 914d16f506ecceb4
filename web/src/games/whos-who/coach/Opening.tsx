import type { JSX } from "preact";
import { useMessages } from "../../../messages/index.ts";
import { Figure } from "../../../ui/players/Figure.tsx";
import { seatName } from "../../../ui/players/player.ts";
import { Card } from "../../characters/board/Card.tsx";
import { QuestionPicture } from "../../characters/questions/QuestionPicture.tsx";
import type { Match } from "../match.ts";
import { highlightOf } from "./highlight.ts";
import type { Ending } from "./review.ts";
import "./opening.css";

/** Any more would be too small to know. */
const MOST_SHOWN = 15;

/** A round in one picture and one sentence: the faces that the best question bowled over. */
export function Opening({ match, ending }: { match: Match; ending: Ending }): JSX.Element {
  const messages = useMessages();
  const words = messages.coach.lookBack;
  const { pack, seat, role } = match;
  const own = role === "player" ? seat : null;
  const bestOf = (by: number | null): ReturnType<typeof highlightOf> =>
    by === null ? null : highlightOf(ending.questions, by, pack.characters.length);
  const best = bestOf(own) ?? bestOf(ending.call.winner);
  const hero = best?.by ?? ending.call.winner;
  const [player, name] = [match.players[hero], seatName(messages, match, hero)];
  const count = best?.fallen.length ?? 0;
  return (
    <div class="who-opening">
      <div class="who-opening-picture daylight" aria-hidden="true">
        <span>
          {best && <QuestionPicture deck={pack} question={best.question} />}
          {player && <Figure player={player} pose="cheer" />}
        </span>
        {best && (
          <span class="who-skittles">
            {best.fallen.slice(0, MOST_SHOWN).map((face, at) => (
              <span key={face} style={{ "--at": at, "--lean": ((at * 7) % 5) - 2 }}>
                {pack.characters[face] && <Card character={pack.characters[face]} face={face} />}
              </span>
            ))}
          </span>
        )}
      </div>
      <p>
        {!best
          ? words.winner(name)
          : hero === own
            ? words.yourBest(count)
            : words.theirBest(name, count)}
      </p>
    </div>
  );
}
