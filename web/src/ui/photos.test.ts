import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { heldPhoto, holdPhoto } from "./photos.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a photo is tried until it comes, shared while held, and then released", async () => {
  const reply = (type: string) => new Response("bytes", { headers: { "content-type": type } });
  const fetch = vi
    .fn()
    .mockRejectedValueOnce(new TypeError("offline"))
    .mockResolvedValueOnce(reply("text/html"))
    .mockResolvedValueOnce(reply("image/jpeg"));
  vi.stubGlobal("fetch", fetch);
  const revoke = vi.spyOn(URL, "revokeObjectURL");
  const [first, second] = [holdPhoto("api/one", "key"), holdPhoto("api/one", "key")];
  await vi.advanceTimersByTimeAsync(0);
  expect(heldPhoto("api/one", "key")).toEqual({ url: null, failed: true });

  await vi.runAllTimersAsync();
  await vi.waitFor(() => expect(heldPhoto("api/one", "key").url).toMatch(/^blob:/));
  const { url } = heldPhoto("api/one", "key");
  expect(fetch).toHaveBeenCalledTimes(3);
  expect(fetch.mock.lastCall).toMatchObject([
    "api/one",
    { headers: { authorization: "Bearer key" } },
  ]);

  first();
  await vi.runAllTimersAsync();
  expect(revoke).not.toHaveBeenCalled();
  second();
  await vi.runAllTimersAsync();
  expect(revoke).toHaveBeenCalledWith(url);
});
