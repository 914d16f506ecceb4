import { iconSvg } from "../build/icons.ts";
import { type Pictures, source } from "./svg.ts";

const REACTIONS = {
  clap: "clapping-hands",
  hide: "see-no-evil-monkey",
  laugh: "face-with-tears-of-joy",
  scream: "face-screaming-in-fear",
  shiver: "cold-face",
  sneeze: "sneezing-face",
  tongue: "face-with-tongue",
  wave: "waving-hand",
  wink: "winking-face",
  yawn: "yawning-face",
};

const AVATARS = {
  fox: "fox",
  panda: "panda",
  frog: "frog",
  lion: "lion",
  cat: "cat-face",
  dog: "dog-face",
  rabbit: "rabbit-face",
  owl: "owl",
  penguin: "penguin",
  monkey: "monkey-face",
  koala: "koala",
  tiger: "tiger-face",
};

function emoji(names: Record<string, string>): Pictures {
  return Object.fromEntries(
    Object.entries(names).map(([id, name]) => [id, iconSvg("emoji", name)]),
  );
}

export function reactions(): Pictures {
  return { ...emoji(REACTIONS), scratch: source("drawings/scratch.svg") };
}

export function avatars(): Pictures {
  return emoji(AVATARS);
}
