// The `Backend` of a page that a Guesswork server has served.
export { classes } from "./classes.ts";
export { covers } from "./covers.ts";
export { decks } from "./decks.ts";
export { kits } from "./kits.ts";
export { play } from "./play.ts";
export { rooms } from "./rooms.ts";

export const isLocal: boolean = false;
