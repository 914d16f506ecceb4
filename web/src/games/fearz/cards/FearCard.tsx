import type { JSX } from "preact";
import { backPicture } from "../../../art/backs.ts";
import { fearLayout } from "../../../art/fear-layout.ts";
import { monsterPicture } from "../../../art/monsters.ts";
import { useMessages } from "../../../messages/index.ts";
import { FlipCard } from "../../../ui/FlipCard.tsx";
import type { Note } from "../../../wire/generated.ts";
import "./fear-card.css";

type Fear = Pick<Note, "card" | "monsters">;

/** The face of a Fear card, as wide as its parent. */
export function FearFace({ card, monsters }: Fear): JSX.Element {
  const places = fearLayout(card, monsters.length === 3 ? 3 : 4);
  return (
    <span class="fear-face">
      {places.map(({ x, y, size, angle }, at) => (
        <img
          key={monsters[at]}
          src={monsterPicture(monsters[at] ?? "")}
          alt=""
          style={{ "--x": x, "--y": y, "--size": size, "--angle": `${angle}deg`, "--at": at }}
        />
      ))}
    </span>
  );
}

/** The pile, as wide as its parent. Its top card flips over whenever `turned` changes. */
export function FearCard({ fear, turned }: { fear: Fear | null; turned: number }): JSX.Element {
  const { fearz } = useMessages();
  const back = <img class="fear-back" src={backPicture("fear")} alt="" />;
  return (
    <div
      class="fear-card"
      role="img"
      aria-label={fear ? fearz.fearCard(turned, fear.monsters) : fearz.fearPile}
    >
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
