import { setting } from "../device/settings.ts";

/** New words cut off a backlog that is this long, or this old. */
const MAX_QUEUED = 3;
const STALE_MS = 6000;

/** When each unfinished utterance was sent. Some engines never report an end. */
const waiting = new Map<SpeechSynthesisUtterance, number>();
let unlocked = false;

export function synthesis(): SpeechSynthesis | undefined {
  return typeof speechSynthesis === "undefined" ? undefined : speechSynthesis;
}

/** Only one that runs on the device: the others send their text to the browser's maker. */
export function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const tag = (voice: SpeechSynthesisVoice): string => voice.lang.toLowerCase().replace("_", "-");
  const voices = (synthesis()?.getVoices() ?? []).filter(
    (voice) => voice.localService && tag(voice).split("-")[0] === language,
  );
  const regional = navigator.languages.flatMap((wanted) =>
    voices.filter((voice) => tag(voice) === wanted.toLowerCase()),
  );
  return voices.find((voice) => voice.default) ?? regional[0] ?? voices[0];
}

/** Without direction marks, or the brackets that engines take for commands. */
function plain(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, "").replace(/[<>[\]]/g, " ");
}

export function stopSpeech(): void {
  if (waiting.size > 0) synthesis()?.cancel();
  waiting.clear();
}

/** Reads this aloud to the whole room, if the device is set to. Never pass a secret. */
export function say(text: string, language = document.documentElement.lang): void {
  const voice = setting("speech") === "on" && localVoice(language);
  if (!voice) return;
  const now = performance.now();
  const [oldest = now] = waiting.values();
  if (waiting.size >= MAX_QUEUED || now - oldest > STALE_MS) stopSpeech();

  const utterance = new SpeechSynthesisUtterance(plain(text));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.onend = utterance.onerror = (): void => void waiting.delete(utterance);
  waiting.set(utterance, now);
  synthesis()?.speak(utterance);
}

/** Brings the voice into line with the setting. iOS lets a page speak once it has in a tap. */
export function updateSpeech(tapped: boolean): void {
  if (setting("speech") === "off") {
    stopSpeech();
    return;
  }
  // Asking is also what makes a browser load its voices.
  if (!localVoice(document.documentElement.lang)) return;
  if (synthesis()?.paused) synthesis()?.resume();
  if (tapped && !unlocked && waiting.size === 0) say("");
  unlocked ||= tapped;
}
