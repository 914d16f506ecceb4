import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shown } from "../games/characters/pack.ts";
import { useMessages } from "../messages/index.ts";
import type { Deck } from "../wire/generated.ts";
import "./split.css";

/** The whole deck, as the lesson words it. */
export function useLessonDeck(deck: Deck): Deck {
  const { questionLanguage } = useMessages();
  return useMemo(() => shown(deck, questionLanguage), [deck, questionLanguage]);
}

/** How a question divided the faces that were left. */
export function Split({ split: [yes, no] }: { split: [number, number] }): JSX.Element {
  const words = useMessages().lesson.split(yes, no);
  return (
    <span class="class-split" role="img" aria-label={words} title={words}>
      <span class="class-split-yes" style={{ flexGrow: yes }}>
        ✓{yes}
      </span>
      <span class="class-split-no" style={{ flexGrow: no }}>
        ✗{no}
      </span>
    </span>
  );
}
