import { expect, test } from "vitest";
import { joinAddresses } from "./addresses.ts";

test.each([
  ["http://localhost:7777/", "device"],
  ["http://127.0.0.1:7777/", "device"],
  ["http://[::1]:7777/", "device"],
  ["http://192.168.1.20:7777/", "network"],
  ["http://172.20.0.3/", "network"],
  ["http://kitchen.local/", "network"],
  ["http://kitchen:7777/", "network"],
  ["http://172.32.0.3/", "anywhere"],
  ["https://10.example.org/games/", "anywhere"],
])("%s reaches %s", (url, reach) => {
  expect(joinAddresses(url, [])).toEqual([{ url, reach }]);
});

test("a host on localhost invites by an address that phones can reach", () => {
  expect(joinAddresses("http://localhost:7777/", ["http://192.168.1.20:7777"])).toEqual([
    { url: "http://192.168.1.20:7777/", reach: "network" },
  ]);
});

test("behind a proxy, the page's own address leads and is listed once", () => {
  const here = "https://example.org/games/";
  const urls = joinAddresses(here, ["http://172.17.0.2:7777/", here]).map(({ url }) => url);
  expect(urls).toEqual([here, "http://172.17.0.2:7777/"]);
});
