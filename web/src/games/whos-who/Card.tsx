import type { JSX } from "preact";
import { facePicture } from "../../art/faces.ts";
import { useMessages } from "../../messages/index.ts";
import { classes } from "../../ui/classes.ts";
import type { Character, Deck, Face } from "../../wire/generated.ts";
import { wordFace } from "./wording.ts";
import "./card.css";

const TONES = ["sky", "sun", "pink", "mint", "grape", "coral", "sun"];

/** Fills its parent. It is decorative: the parent names it. */
export function Card({
  character,
  face,
}: {
  character: Pick<Character, "name" | "picture">;
  face: Face;
}): JSX.Element {
  const picture = character.picture && facePicture(character.picture);
  const letters = Math.max(1, ...character.name.split(/[\s-]/).map((word) => word.length));
  return (
    <span class={classes("who-card", `tone-${TONES[face % TONES.length]}`)} aria-hidden="true">
      {picture && <img src={picture} alt="" />}
      <bdi
        class={picture ? "who-card-name" : "who-card-only-name"}
        style={{ "--letters": letters }}
      >
        {character.name}
      </bdi>
    </span>
  );
}

type Props = { deck: Deck; face: Face; label?: (description: string) => string };

/** A card that stands alone, as wide as `--card-width`. */
export function Portrait({ deck, face, label }: Props): JSX.Element | null {
  const { whosWho } = useMessages();
  const character = deck.characters[face];
  if (!character) return null;
  const description = wordFace(whosWho, character);
  return (
    <span class="who-portrait" role="img" aria-label={label?.(description) ?? description}>
      <Card character={character} face={face} />
    </span>
  );
}
