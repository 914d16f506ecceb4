import type { JSX } from "preact";
import { nameOf } from "../../../concepts/statement.ts";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import type { Deck, Face } from "../../../wire/generated.ts";
import { Card } from "./Card.tsx";
import { useBoardOrder } from "./order.ts";
import "./faces.css";

type Props = {
  deck: Deck;
  faces: readonly Face[];
  /** Among the rest of the deck, which is dimmed; or alone, as `cards` or `small` without names. */
  look: "lit" | "cards" | "small";
  /** Any more are only counted. */
  most?: number;
};

export function Faces({ deck, faces, look, most = faces.length }: Props): JSX.Element {
  const { whosWho } = useMessages();
  const shown = faces.length > most ? faces.slice(0, most - 1) : faces;
  const columns = Math.max(6, Math.ceil(Math.sqrt(deck.characters.length)));
  return (
    <span
      class={`who-faces who-faces-${look}`}
      style={{ "--deck-columns": columns }}
      role="img"
      aria-label={whosWho.these.names(faces.map((face) => nameOf(deck, face)))}
    >
      {useBoardOrder(deck).map(
        ([face, character]) =>
          (look === "lit" || shown.includes(face)) && (
            <span key={face} class={classes(!faces.includes(face) && "who-face-dim")}>
              <Card character={character} face={face} />
            </span>
          ),
      )}
      {shown.length < faces.length && (
        <b class="who-faces-more">{whosWho.these.more(faces.length - shown.length)}</b>
      )}
    </span>
  );
}
