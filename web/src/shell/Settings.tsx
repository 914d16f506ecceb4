import moon from "emoji:crescent-moon";
import speaker from "emoji:speaker-high-volume";
import speaking from "emoji:speaking-head";
import sun from "emoji:sun";
import both from "emoji:sun-behind-cloud";
import gear from "glyph:gear-six-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changeSetting, type Settings, useSetting } from "../device/settings.ts";
import { useMessages } from "../messages/index.ts";
import { LANGUAGES, languageName } from "../messages/languages.ts";
import { say } from "../sound/speech.ts";
import { useVoice } from "../sound/use-voice.ts";
import { IconButton } from "../ui/controls/Button.tsx";
import { Choice } from "../ui/controls/Choice.tsx";
import { Toggle } from "../ui/controls/Toggle.tsx";
import { Sheet } from "../ui/Sheet.tsx";

export function SettingsButton(): JSX.Element {
  const { settings } = useMessages();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton glyph={gear} label={settings.title} onClick={(): void => setOpen(true)} />
      {open && <SettingsSheet onClose={(): void => setOpen(false)} />}
    </>
  );
}

const THEMES = [
  ["auto", both],
  ["light", sun],
  ["dark", moon],
] as const;

export function SettingsSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { settings: words, language } = useMessages();
  const voiced = useVoice(language);
  return (
    <Sheet title={words.title} onClose={onClose}>
      <div class="stack">
        <Toggle
          label={words.sound}
          hint={words.soundHint}
          picture={speaker}
          checked={useSetting("sound") === "on"}
          onChange={(on: boolean): void => changeSetting("sound", on ? "on" : "off")}
        />
        <Toggle
          label={words.speech}
          hint={voiced ? words.speechHint : words.noVoice}
          picture={speaking}
          checked={useSetting("speech") === "on"}
          onChange={(on: boolean): void => {
            changeSetting("speech", on ? "on" : "off");
            say(words.speechOn);
          }}
        />
        <Choice
          label={words.theme}
          options={THEMES.map(([value, picture]) => ({
            value,
            picture,
            label: words.themes[value],
          }))}
          value={useSetting("theme")}
          onChange={(theme: Settings["theme"]): void => changeSetting("theme", theme)}
        />
        <Choice
          label={words.language}
          class="choice-words"
          options={LANGUAGES.map((value) => ({ value, label: languageName(value) }))}
          value={language}
          onChange={(code: string): void => changeSetting("language", code)}
        />
        <p class="hint">{words.modelMade}</p>
      </div>
    </Sheet>
  );
}
