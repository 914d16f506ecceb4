import clock from "emoji:alarm-clock";
import masks from "emoji:performing-arts";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isLibraryPicture } from "../../../art/library.ts";
import { eyelidPicture, monsterPicture } from "../../../art/monsters.ts";
import { reactionPicture } from "../../../art/reactions.ts";
import { classes } from "../../../ui/classes.ts";
import { Figure } from "../../../ui/players/Figure.tsx";
import type { Choice, Monster, Reaction } from "../../../wire/generated.ts";
import { CastContext } from "./Cast.tsx";
import "./pictures.css";

/** Until its picture has come, the first letters of its name stand in. */
function OwnPicture({ picture, name }: { picture?: string; name: string }): JSX.Element {
  const url = useContext(CastContext).urlOf(picture ?? "");
  if (!url)
    return (
      <b class="monster-round monster-letters" aria-hidden="true">
        {[...name].slice(0, 2).join("")}
      </b>
    );
  return (
    <img
      class={isLibraryPicture(picture) ? "inked monster-whole" : "monster-round"}
      src={url}
      alt=""
    />
  );
}

type MonsterProps = { monster: Monster; blinks?: boolean };

/** A square as wide as its parent, unless `.monster` is given a width. Decorative. */
export function MonsterPicture({ monster, blinks }: MonsterProps): JSX.Element {
  const own = useContext(CastContext).set?.monsters[monster];
  if (own)
    return (
      <span class="monster">
        <OwnPicture {...own} />
      </span>
    );
  return (
    <span class="monster">
      <img src={monsterPicture(monster)} alt="" />
      {blinks && <img class="monster-lids" src={eyelidPicture(monster)} alt="" />}
    </span>
  );
}

/** Null is a choice that was not made in time. Decorative. */
export function ChoicePicture({ choice }: { choice: Choice | null }): JSX.Element {
  const picture = choice === null ? clock : reactionPicture(choice);
  return (
    <img
      class={classes("choice-shown", choice === null && "inked")}
      src={picture}
      alt=""
      data-low={choice === "clap" || undefined}
    />
  );
}

/** The same, acted out, as wide as `--figure-size`. */
export function ChoiceActed({ choice }: { choice: Choice }): JSX.Element {
  const own = useContext(CastContext).set?.reactions[choice as Reaction];
  if (own)
    return (
      <span class="monster">
        {own.picture ? (
          <OwnPicture picture={own.picture} name={own.words} />
        ) : (
          <img class="inked monster-whole" src={masks} alt="" />
        )}
      </span>
    );
  return <Figure player={{ avatar: choice }} pose={choice} />;
}
