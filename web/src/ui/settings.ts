import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage.ts";

/** What each device chooses for itself. The first of each list is the default. */
const CHOICES = {
  theme: ["auto", "light", "dark"],
  sound: ["on", "off"],
  speech: ["off", "on"],
} as const;

type Choices = typeof CHOICES;
export type Settings = { [Name in keyof Choices]: Choices[Name][number] } & {
  /** Empty for the browser's. */
  language: string;
};

const listeners = new Set<() => void>();

export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  const saved = recall(name) ?? "";
  const choices: readonly string[] | undefined = CHOICES[name as keyof Choices];
  return (!choices || choices.includes(saved) ? saved : choices[0]) as Settings[Name];
}

export function changeSetting<Name extends keyof Settings>(
  name: Name,
  value: Settings[Name],
): void {
  remember(name, value);
  for (const listener of listeners) listener();
}

/** Returns the function that stops listening. */
export function onSettings(listener: () => void): () => void {
  listeners.add(listener);
  return (): void => void listeners.delete(listener);
}

export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  const [value, setValue] = useState(setting(name));
  useEffect(() => onSettings(() => setValue(setting(name))), [name]);
  return value;
}
