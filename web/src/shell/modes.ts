import type { FearzMode, Kind, WhosWhoMode } from "../wire/generated.ts";

export type Mode = FearzMode | WhosWhoMode;

/** Each game's ways to play, by where everyone is, with the simplest first. */
export const MODES: Record<Kind, Record<"together" | "apart", readonly Mode[]>> = {
  fearz: {
    together: ["tablet_only", "cards_and_tablet", "shared_screen"],
    apart: ["distance", "video_call"],
  },
  "whos-who": { together: ["one_device", "face_to_face"], apart: ["distance"] },
};
