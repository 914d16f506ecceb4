import type { JSX } from "preact";
import { backPicture } from "../../../art/backs.ts";
import { fearLayout } from "../../../art/fear-layout.ts";
import { useMessages } from "../../../messages/index.ts";
import { FlipCard } from "../../../ui/FlipCard.tsx";
import type { Monster, Note } from "../../../wire/generated.ts";
import { MonsterPicture } from "../cast/pictures.tsx";
import { Lurkers } from "../stage/Night.tsx";
import "./fear-card.css";

type Fear = Pick<Note, "card" | "monsters">;

/** The face of a Fear card, as wide as its parent. */
export function FearFace({ card, monsters }: Fear): JSX.Element {
  const places = fearLayout(card, monsters.length === 3 ? 3 : 4);
  return (
    <span class="fear-face">
      {places.map(({ x, y, size, angle }, at) => (
        <span
          key={monsters[at]}
          style={{ "--x": x, "--y": y, "--size": size, "--angle": `${angle}deg`, "--at": at }}
        >
          {monsters[at] && <MonsterPicture monster={monsters[at]} blinks />}
        </span>
      ))}
    </span>
  );
}

type Props = {
  fear: Fear | null;
  turned: number;
  /** Who lurks behind the pile until a card is up. */
  monsters?: readonly Monster[];
};

/** The pile, as wide as its parent. Its top card flips over whenever `turned` changes. */
export function FearCard({ fear, turned, monsters }: Props): JSX.Element {
  const { fearz } = useMessages();
  const back = <img class="fear-back" src={backPicture("fear")} alt="" />;
  return (
    <div
      class="fear-card"
      role="img"
      aria-label={fear ? fearz.fearCard(turned, fear.monsters) : fearz.fearPile}
    >
      {!fear && monsters && <Lurkers monsters={monsters} />}
      <img class="fear-back fear-pile" src={backPicture("fear")} alt="" />
      <FlipCard
        key={turned}
        class="fear-top"
        faceUp={fear !== null}
        front={fear && <FearFace card={fear.card} monsters={fear.monsters} />}
        back={back}
      />
    </div>
  );
}
