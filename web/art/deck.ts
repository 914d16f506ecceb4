import type { Options } from "@dicebear/avataaars";
import type { HairColour, ShirtColour, SkinTone } from "./palette.ts";
import type { BEARDS, HATS, OWN_CUTS } from "./parts.ts";
import { source } from "./svg.ts";

export type Traits = {
  gender: "woman" | "man";
  /** An empty list for a bald character, so that every question about hair colour gets a No. */
  hair: HairColour | [];
  bald: boolean;
  long_hair: boolean;
  glasses: boolean;
  hat: boolean;
  beard: boolean;
  moustache: boolean;
  earrings: boolean;
  shirt: ShirtColour;
};

export type Character = { name: string; picture: string; traits: Traits };

type Choice<Part extends keyof Options> = Extract<Options[Part], unknown[]>[number];

/** What is no trait. It says how a hat or long hair is drawn, never whether there is one. */
export type Look = {
  skin: SkinTone;
  mouth?: Choice<"mouth">;
  eyebrows: Choice<"eyebrows">;
  collar: Choice<"clothing">;
  shortCut?: keyof typeof OWN_CUTS | "shortCurly" | "shortFlat" | "shortWaved";
  longCut?: "bigHair" | "straight01" | "straight02";
  hat?: keyof typeof HATS;
  beard?: keyof typeof BEARDS;
  frames?: "round" | "square";
  marks?: "freckles" | "wrinkles";
};

export function characters(): Character[] {
  return JSON.parse(source("../../crates/rules/data/deck.json")).characters;
}

export function lookOf(name: string): Look {
  const looks: Record<string, Look> = JSON.parse(source("looks.json"));
  const look = looks[name];
  if (!look) throw new Error(`${name} is in the deck but not in art/looks.json.`);
  return look;
}
