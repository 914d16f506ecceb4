import type { JSX } from "preact";
import { backPicture } from "../../../art/backs.ts";
import { useMessages } from "../../../messages/index.ts";
import { FlipCard } from "../../../ui/FlipCard.tsx";
import { lineWidth } from "../../../ui/players/name-width.ts";
import type { Hand } from "../../../wire/generated.ts";
import { ChoiceActed, MonsterPicture } from "../cast/pictures.tsx";
import "./secret-cards.css";

/** Tells a screen reader the cards that are being held, since its user cannot browse meanwhile. */
export function HandInWords({ hand, scream }: { hand: Hand | null; scream: boolean }): JSX.Element {
  const { fearz } = useMessages();
  return (
    <div class="visually-hidden" aria-live="polite">
      {hand && <p>{fearz.monsterCard(hand.monster)}</p>}
      {hand && !scream && <p>{fearz.reactionCard(hand.reaction)}</p>}
    </div>
  );
}

type Front = { picture: JSX.Element; name: string; label: string };

function Card({ kind, face }: { kind: "monster" | "reaction"; face: Front | null }): JSX.Element {
  return (
    <FlipCard
      class={`secret-card tone-${kind === "monster" ? "grape" : "coral"}`}
      faceUp={face !== null}
      back={<img class="secret-back" src={backPicture(kind)} alt="" />}
      front={
        face && (
          <span class="secret-face" role="img" aria-label={face.label}>
            {face.picture}
            <strong dir="auto" style={{ "--ems": lineWidth(face.name, 2) }}>
              {face.name}
            </strong>
          </span>
        )
      }
    />
  );
}

type Props = {
  /** Null lays the cards face down, with nothing of them in the page. */
  hand: Hand | null;
  /** The scream variant deals no Reaction card. */
  scream: boolean;
};

/** One player's cards, side by side, each as wide as an ancestor's `--card-width`. */
export function SecretCards({ hand, scream }: Props): JSX.Element {
  const { fearz } = useMessages();
  const monster = hand && {
    picture: <MonsterPicture monster={hand.monster} blinks />,
    name: fearz.monsters[hand.monster],
    label: fearz.monsterCard(hand.monster),
  };
  const reaction = hand && {
    picture: <ChoiceActed choice={hand.reaction} />,
    name: fearz.reactions[hand.reaction],
    label: fearz.reactionCard(hand.reaction),
  };
  return (
    <span class="secret-cards">
      <Card kind="monster" face={monster} />
      {!scream && <Card kind="reaction" face={reaction} />}
    </span>
  );
}
