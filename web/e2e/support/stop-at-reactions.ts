import type { Page } from "@playwright/test";

/**
 * Reactions show for only a moment, so the page is kept from hearing what follows them. Gives the
 * commands that it sends.
 */
export async function stopAtReactions(page: Page): Promise<{ move?: unknown }[]> {
  const sent: { move?: unknown }[] = [];
  let shown = false;
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (String(message).includes('"id"')) sent.push(JSON.parse(String(message)));
      server.send(message);
    });
    server.onMessage((message) => {
      if (shown && String(message).includes('"view"')) return;
      shown ||= String(message).includes('"stage":"showing"');
      socket.send(message);
    });
  });
  await page.reload();
  return sent;
}
