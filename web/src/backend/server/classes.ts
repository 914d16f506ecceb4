import type { Classes } from "../types.ts";
import { apiUrl, jsonBody, outcome, request } from "./http.ts";
import { rooms } from "./rooms.ts";
import { openSocket } from "./socket.ts";

export const classes: Classes = {
  async create(deck, settings) {
    return outcome(
      await request("classes", { method: "POST", body: jsonBody({ deck, settings }) }),
    );
  },

  async again(code, bearer) {
    return outcome(await request(`classes/${code}/again`, { method: "POST", bearer }));
  },

  async report(code, bearer) {
    return outcome(await request(`classes/${code}/report`, { bearer }));
  },

  network: (code, token) => ({
    connect: (events) => openSocket(apiUrl(`classes/${code}/socket`), events),
    lookUp: () => rooms.find(code, token()),
  }),
};
