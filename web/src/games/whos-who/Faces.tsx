import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import type { Deck, Face } from "../../wire/generated.ts";
import { Card } from "./Card.tsx";
import { nameOf } from "./claim.ts";
import "./faces.css";

type Props = {
  deck: Deck;
  faces: readonly Face[];
  /** Among the rest of the deck, which is dimmed; or alone, as `cards` or `small` without names. */
  look: "lit" | "cards" | "small";
};

export function Faces({ deck, faces, look }: Props): JSX.Element {
  const { whosWho } = useMessages();
  return (
    <span
      class={`who-faces who-faces-${look}`}
      role="img"
      aria-label={whosWho.these.names(faces.map((face) => nameOf(deck, face)))}
    >
      {deck.characters.map(
        (character, face) =>
          (look === "lit" || faces.includes(face)) && (
            <span key={face} class={classes(!faces.includes(face) && "who-face-dim")}>
              <Card character={character} face={face} />
            </span>
          ),
      )}
    </span>
  );
}
