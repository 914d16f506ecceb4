import type { Address, Standing } from "../../wire/generated.ts";
import type { Backend } from "../types.ts";
import { jsonBody, outcome, request } from "./http.ts";

export const rooms: Backend["rooms"] = {
  async create(game, options, deck) {
    const body = jsonBody({ game, options, deck });
    return outcome(await request("rooms", { method: "POST", body }));
  },

  async find(code, token) {
    const response = await request(`rooms/${code}`, { bearer: token ?? undefined });
    const { failure } = await outcome(response, async () => true);
    if (!failure) return "found";
    // The status alone proves nothing: a proxy may answer 404 or 500 while the server restarts.
    const reason = failure.refusal?.code;
    if (reason === "is_a_class") return "found";
    if (reason === "no_such_room") return "unknown";
    if (reason === "too_many_tries" || reason === "server_full") return reason;
    return reason === "room_damaged" ? "damaged" : "unreachable";
  },

  async status(code, bearer) {
    return (
      (await outcome<Standing>(await request(`rooms/${code}/status`, { bearer }))).value ?? null
    );
  },

  async addresses() {
    return (await outcome<Address[]>(await request("addresses"))).value ?? [];
  },
};
