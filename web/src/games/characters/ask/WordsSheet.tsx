import speaking from "emoji:grinning-face-with-big-eyes";
import speech from "emoji:speech-balloon";
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { Deck, Question, Reading } from "../../../wire/generated.ts";
import type { ScreenProps } from "../../game.ts";
import { Correction } from "./Correction.tsx";
import { Understood } from "./Understood.tsx";
import "./words-sheet.css";

type Match = Pick<ScreenProps<unknown, unknown, unknown, Deck>, "pack" | "read" | "lesson">;

/** Long enough that half a word is seldom judged, and that typing sends few messages. */
const TYPING_PAUSE_MS = 450;

/** The latest reading, and whether it is of these very words. */
function useReading(
  read: Match["read"],
  words: string,
): [reading: Reading | null, current: boolean] {
  const [received, setReceived] = useState<{ words: string; reading: Reading } | null>(null);
  useEffect(() => {
    if (!words) {
      setReceived(null);
      return;
    }
    const timer = setTimeout(async () => {
      const reading = await read(words);
      if (reading) setReceived({ words, reading });
    }, TYPING_PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [read, words]);
  return [words ? (received?.reading ?? null) : null, received?.words === words];
}

const MAX_LETTERS = 200;
const UNCLEAR: Reading = { type: "not_understood", reason: { code: "unclear" }, suggestions: [] };

type Props = {
  match: Match;
  onAsk: (question: Question, typed?: string) => void;
  /** Given if a person can answer. No words mean that the question is spoken. */
  onAskWords?: (words: string) => void;
  onClose: () => void;
};

export function WordsSheet({ match, onAsk, onAskWords, onClose }: Props): JSX.Element {
  const { whosWho, typed: says, questionLanguage } = useMessages();
  const { words, ask } = whosWho;
  const [text, setText] = useState("");
  const hint = useId();
  const typed = text.trim();
  const foreign = questionLanguage !== "en";
  const [found, current] = useReading(match.read, typed);
  // The reader spells the cards' English names, which this board does not show.
  const spellsOthers =
    foreign &&
    match.pack.wording?.names &&
    found?.type === "understood" &&
    found.letters.length > 0;
  const reading = spellsOthers ? UNCLEAR : found;
  const understood = reading?.type === "understood" ? reading : null;
  // Nothing is asked before its reading has been shown.
  const ready = current && (understood !== null || onAskWords !== undefined);

  function submit(event: Event): void {
    event.preventDefault();
    if (!ready) return;
    if (understood) onAsk(understood.question, typed);
    else onAskWords?.(typed);
  }

  return (
    <Sheet title={words.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <input
          class="field"
          dir="auto"
          enterkeyhint="send"
          autocomplete="off"
          lang={questionLanguage}
          aria-label={words.label}
          aria-describedby={hint}
          placeholder={onAskWords ? words.placeholder : says.placeholder}
          maxLength={MAX_LETTERS}
          value={text}
          onInput={(event): void => setText(event.currentTarget.value)}
        />
        <p id={hint} class="hint who-words-hint">
          <span>{words.hint}</span> <span>{words.count(text.length, MAX_LETTERS)}</span>
        </p>
        {foreign && <p class="hint">{says.englishOnly}</p>}
        <div class="who-reading" role="status" aria-busy={typed !== "" && !current}>
          {understood && (
            <>
              <p class="hint">{says.understood}</p>
              <Understood deck={match.pack} {...understood} />
            </>
          )}
          {understood?.correction && !foreign && (
            <Correction deck={match.pack} reading={understood} onTake={setText} />
          )}
          {reading?.type === "not_understood" && (
            <p>
              {!(foreign && onAskWords) && says.doubt(reading.reason)}{" "}
              {onAskWords ? says.asItIs : says.tryThese}
            </p>
          )}
        </div>
        <Button type="submit" tone="mint" picture={speech} disabled={!ready}>
          {ask.send}
        </Button>
        {reading?.type === "not_understood" && (
          <ul class="who-suggestions" aria-label={says.suggestions}>
            {reading.suggestions.map((question) => (
              <li key={JSON.stringify(question)}>
                <Button size="small" onClick={(): void => onAsk(question)}>
                  <Understood deck={match.pack} question={question} />
                </Button>
              </li>
            ))}
          </ul>
        )}
        {onAskWords && understood && (
          <Button size="small" onClick={(): void => onAskWords(typed)}>
            {says.myWords}
          </Button>
        )}
        {onAskWords && match.lesson?.asking !== "typing" && (
          <Button tone="sky" picture={speaking} onClick={(): void => onAskWords("")}>
            {words.aloud}
          </Button>
        )}
      </form>
    </Sheet>
  );
}
