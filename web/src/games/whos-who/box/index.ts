import { withDeckWords } from "../../../messages/room-words.ts";
import type { WhosWhoOptions } from "../../../wire/generated.ts";
import type { Box } from "../../box.ts";
import { BoardSizeButton, recallBoardSize } from "./BoardSizeButton.tsx";
import { Lid } from "./Lid.tsx";

export const whosWho: Box<WhosWhoOptions> = {
  tone: "sky",
  Lid,
  modes: { together: ["one_device", "face_to_face"], apart: ["distance"] },
  computers: 1,
  takesDeck: true,
  ComputerSetup: BoardSizeButton,
  computerPresets: () => {
    const faces = recallBoardSize();
    return faces ? { faces } : null;
  },
  open: () => withDeckWords(import("../index.tsx")),
};
