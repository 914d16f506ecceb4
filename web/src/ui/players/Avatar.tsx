import door from "emoji:door";
import robot from "emoji:robot";
import zzz from "emoji:zzz";
import type { JSX } from "preact";
import { avatarPicture } from "../../art/avatars.ts";
import { LEVEL_PICTURES } from "../../art/levels.ts";
import { useMessages } from "../../messages/index.ts";
import { classes, type Tone } from "../classes.ts";
import { COLOURS, type Player } from "./player.ts";
import "./avatar.css";

const TONES: Record<string, Tone> = {
  fox: "sky",
  panda: "mint",
  frog: "pink",
  lion: "grape",
  cat: "coral",
  dog: "sun",
  rabbit: "grape",
  owl: "mint",
  penguin: "sky",
  monkey: "sun",
  koala: "pink",
  tiger: "mint",
};

type Props = {
  player: Pick<Player, "avatar"> & Partial<Player>;
  /** In pixels. Without it, the `--avatar-size` of an ancestor, or 48. */
  size?: number;
};

/** For an `Avatar` without its badges. */
export function lookOf({
  avatar,
  colour,
}: Pick<Player, "avatar" | "colour">): Pick<Player, "avatar" | "colour"> {
  return { avatar, colour };
}

/** That a player is a computer, or away. They are placed in a box as wide as `--size`. */
export function Badges({ player }: Pick<Props, "player">): JSX.Element {
  const messages = useMessages();
  const { app } = messages;
  return (
    <>
      {player.computer && <img class="avatar-badge" src={robot} alt={app.computerPlayer} />}
      {player.level && (
        <img
          class="avatar-badge avatar-level"
          src={LEVEL_PICTURES[player.level]}
          alt={app.levels.names[player.level]}
        />
      )}
      {(player.away || player.removed) && !player.computer && (
        <img
          class="avatar-badge"
          src={player.removed ? door : zzz}
          alt={player.removed ? messages.host.removedOne : app.away}
        />
      )}
    </>
  );
}

/** A player's animal. It is decorative, so name the player beside it; its badges name themselves. */
export function Avatar({ player, size }: Props): JSX.Element {
  return (
    <span
      class={classes(
        "avatar",
        player.colour === undefined
          ? `tone-${TONES[player.avatar] ?? "sun"}`
          : `avatar-coloured avatar-${COLOURS[player.colour]}`,
        player.away && "avatar-away",
      )}
      style={size === undefined ? undefined : { "--avatar-size": `${size}px` }}
    >
      <img class="avatar-animal" src={avatarPicture(player.avatar)} alt="" />
      <Badges player={player} />
    </span>
  );
}
