import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type english from "./en/index.ts";

/** English gives the shape: a catalogue of this type that lacks a message does not compile. */
export type Messages = typeof english;

export const MessagesContext = createContext<Messages | null>(null);

export function useMessages(): Messages {
  const messages = useContext(MessagesContext);
  if (!messages) throw new Error("Nothing may be drawn before a catalogue has loaded.");
  return messages;
}
