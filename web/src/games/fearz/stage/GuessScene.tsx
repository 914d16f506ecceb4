import wrong from "emoji:cross-mark";
import question from "emoji:red-question-mark";
import star from "emoji:star";
import type { JSX } from "preact";
import type { PoseName } from "../../../art/animals/poses.ts";
import { backPicture } from "../../../art/backs.ts";
import { classes } from "../../../ui/classes.ts";
import { FlipCard } from "../../../ui/FlipCard.tsx";
import { useSuspense } from "../../../ui/motion.ts";
import { Figure } from "../../../ui/players/Figure.tsx";
import type { Player } from "../../../ui/players/player.ts";
import type { Guess } from "../../../wire/generated.ts";
import { MonsterPicture } from "../cast/pictures.tsx";
import "./guess-scene.css";

type Props = { guess: Guess; players: readonly Pick<Player, "avatar" | "colour">[] };

/**
 * A guess, played once, and `--figure-size` high. No pose in it is a reaction, which would be taken
 * for a clue. A wrong guess leaves the card face down, and both players clown alike.
 */
export function GuessScene({ guess, players }: Props): JSX.Element {
  const moment = useSuspense();
  const told = moment === "told";
  const outcome: PoseName = guess.right ? "cheer" : "shrug";
  const actor = (seat: number, before: PoseName): JSX.Element => (
    <span class="guess-actor">
      {players[seat] && <Figure player={players[seat]} pose={told ? outcome : before} />}
      {told && guess.right && (
        <b class="guess-point">
          <img class="inked" src={star} alt="" />
        </b>
      )}
    </span>
  );
  const named = guess.monster && <MonsterPicture monster={guess.monster} blinks />;
  return (
    <span
      class={classes("guess-scene", `guess-${moment}`, told && !guess.right && "guess-missed")}
      aria-hidden="true"
    >
      {actor(guess.by, moment === "pointing" ? "point" : "breath")}
      <span class="guess-stake">
        <FlipCard
          class="guess-card"
          faceUp={told && guess.right}
          back={<img src={backPicture("monster")} alt="" />}
          front={guess.right && <span>{named || <img src={star} alt="" />}</span>}
        />
        {!(told && guess.right) && (
          <span class="guess-bubble">
            {named || <img src={question} alt="" />}
            {told && <img class="guess-cross inked" src={wrong} alt="" />}
          </span>
        )}
      </span>
      {actor(guess.seat, moment === "pointing" ? "worry" : "breath")}
    </span>
  );
}
