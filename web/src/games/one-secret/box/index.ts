import { withDeckWords } from "../../../messages/room-words.ts";
import type { OneSecretOptions } from "../../../wire/generated.ts";
import type { Box } from "../../box.ts";
import { Lid } from "./Lid.tsx";

export const oneSecret: Box<OneSecretOptions> = {
  tone: "coral",
  Lid,
  modes: { together: ["one_screen", "phones"], apart: [] },
  computers: 0,
  alone: "one_screen",
  takesDeck: true,
  open: () => withDeckWords(import("../index.tsx")),
};
