import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { en } from "./en/index.ts";

/** English gives the shape: a catalogue of this type that lacks a message does not compile. */
export type Messages = typeof en;

export const MessagesContext = createContext<Messages>(en);

export function useMessages(): Messages {
  return useContext(MessagesContext);
}
