// First, so that components' styles come after these and can override them.
import "./ui/base.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { en } from "./messages/en/index.ts";
import { type Messages, MessagesContext } from "./messages/index.ts";
import { loadMessages, pickLanguage } from "./messages/languages.ts";
import { unlockAudio } from "./sound/unlock.ts";
import { onSettings, setting } from "./ui/settings.ts";
import { followTheme } from "./ui/theme.ts";
import { toast } from "./ui/toast.tsx";

let shown: Messages = en;

function wantedLanguage(): string {
  return pickLanguage([setting("language"), ...navigator.languages]);
}

/** Waits for the catalogue, so that nobody sees a flash of English. */
async function show(): Promise<void> {
  const language = wantedLanguage();
  const messages = await loadMessages(language).catch(() => null);
  const root = document.getElementById("app");
  if (!root || language !== wantedLanguage()) return;
  shown = messages ?? shown;
  document.documentElement.lang = shown.language;
  render(
    <MessagesContext.Provider value={shown}>
      <App />
    </MessagesContext.Provider>,
    root,
  );
  if (!messages) toast(shown.settings.notLoaded);
}

followTheme();
unlockAudio();
onSettings(show);
show();
