import speaking from "emoji:grinning-face-with-big-eyes";
import speech from "emoji:speech-balloon";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { singleTap } from "../../ui/single-tap.ts";

const MOST_LETTERS = 200;

/** No words mean that the question is spoken. */
type Props = { onAsk: (words: string) => void; onClose: () => void };

export function WordsSheet({ onAsk, onClose }: Props): JSX.Element {
  const { words, ask } = useMessages().whosWho;
  const [text, setText] = useState("");
  const hint = useId();
  const typed = text.trim();

  function submit(event: Event): void {
    event.preventDefault();
    if (typed) onAsk(typed);
  }

  return (
    <Sheet title={words.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <input
          class="field"
          dir="auto"
          enterkeyhint="send"
          autocomplete="off"
          aria-label={words.label}
          aria-describedby={hint}
          placeholder={words.placeholder}
          maxLength={MOST_LETTERS}
          value={text}
          onInput={(event): void => setText(event.currentTarget.value)}
        />
        <p id={hint} class="hint who-words-hint">
          <span>{words.hint}</span> <span>{words.count(text.length, MOST_LETTERS)}</span>
        </p>
        <Button type="submit" tone="mint" picture={speech} disabled={!typed}>
          {ask.send}
        </Button>
        <Button tone="sky" picture={speaking} onClick={singleTap(() => onAsk(""))}>
          {words.aloud}
        </Button>
      </form>
    </Sheet>
  );
}
