import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection.ts";
import { FakeNetwork } from "./fake-network.ts";
import { TIMES } from "./link.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const network = new FakeNetwork();
  const changed = vi.fn();
  let token = null;
  const tokens = {
    get: () => token,
    set: (given) => {
      token = given;
    },
  };
  const connection = new Connection(network, tokens, changed);
  connection.wake();
  const say = (message) => network.latest.server.message(JSON.stringify(message));
  const accept = () => {
    network.latest.server.open();
    say({ type: "welcome", token: "secret" });
    say({ type: "room", room: { game: "fearz" } });
  };
  const cut = async () => {
    network.latest.server.close();
    await vi.advanceTimersByTimeAsync(TIMES.lastRetry);
  };
  const sent = (type) =>
    network.latest.sent.map((text) => JSON.parse(text)).filter((message) => message.type === type);
  return { network, connection, say, accept, cut, sent, state: () => changed.mock.lastCall[0] };
}

test("a new socket presents the token that the first was given", async () => {
  const { accept, cut, sent } = setUp();
  accept();
  await cut();
  accept();
  expect(sent("hello")).toEqual([{ type: "hello", token: "secret" }]);
});

test("commands are sent again, in order and under the same ids, until they are replied to", async () => {
  const { connection, say, accept, cut, sent } = setUp();
  accept();
  const first = connection.send({ type: "add_computer" });
  connection.send({ type: "add_computer" });
  const commands = sent("command");
  expect(new Set(commands.map(({ id }) => id)).size).toBe(2);

  await cut();
  accept();
  expect(sent("command")).toEqual(commands);
  say({ type: "reply", id: commands[0].id, refusal: { code: "stale" } });
  expect(await first).toEqual({ code: "stale" });

  await cut();
  accept();
  expect(sent("command")).toEqual([commands[1]]);
});

test("the last view stays while the socket is away", async () => {
  const { accept, cut, state } = setUp();
  accept();
  await cut();
  expect(state()).toMatchObject({ online: false, room: { game: "fearz" } });
  accept();
  expect(state()).toMatchObject({ online: true, trouble: null });
});

test.each(["unknown", "damaged"])("a room that is %s ends the retries", async (lookup) => {
  const { network, cut, state } = setUp();
  network.lookup = lookup;
  await cut();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(state().trouble).toBe(lookup);
  expect(network.sockets).toHaveLength(1);
});
