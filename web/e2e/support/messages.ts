import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import type { Messages } from "../../src/messages/index.ts";

/** A language's catalogue. Playwright cannot import one, as Vite compiles the `.ftl` files. */
export async function importMessages(language: string): Promise<Messages> {
  const vite = await createServer({
    root: fileURLToPath(new URL("../..", import.meta.url)),
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { loadMessages } = await vite.ssrLoadModule("/src/messages/languages.ts");
    const { withQuestionWords } = await vite.ssrLoadModule("/src/messages/question-words.ts");
    const { withEditorWords } = await vite.ssrLoadModule("/src/messages/editor-words.ts");
    const { withClassWords } = await vite.ssrLoadModule("/src/messages/class-words.ts");
    const { withRoomWords } = await vite.ssrLoadModule("/src/messages/room-words.ts");
    await withClassWords(withRoomWords(withEditorWords(Promise.resolve())));
    return await withQuestionWords(loadMessages(language));
  } finally {
    await vite.close();
  }
}
