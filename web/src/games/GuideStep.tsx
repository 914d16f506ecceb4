import onward from "glyph:arrow-right-bold";
import tick from "glyph:check-bold";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { perform } from "../sound/cue.ts";
import { stopSpeech } from "../sound/speech.ts";
import { Button } from "../ui/controls/Button.tsx";
import { Pointer } from "../ui/Pointer.tsx";
import "./guide.css";

type Props = {
  /** Spoken too. The pictures and the pointing hand must be enough without it. */
  caption: string;
  /** From 0 to 1. */
  progress: number;
  /** What can be tapped, under the pictures. */
  controls: ComponentChildren;
  children: ComponentChildren;
};

/** One moment of a guided round. */
export function GuideStep({ caption, progress, controls, children }: Props): JSX.Element {
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // The focused control has gone with the last step.
    words.current?.focus({ preventScroll: true });
    perform([{ words: caption, interrupts: true }]);
  }, [caption]);
  useEffect(() => stopSpeech, []);
  return (
    <div class="guide">
      <span class="guide-progress" style={{ "--done": progress }} />
      <div class="guide-stage daylight">{children}</div>
      <p ref={words} tabIndex={-1}>
        {caption}
      </p>
      <div class="guide-controls">{controls}</div>
    </div>
  );
}

export function Onward({ last, onClick }: { last?: boolean; onClick: () => void }): JSX.Element {
  const { app, guide } = useMessages();
  return (
    <Button size="large" tone="mint" glyph={last ? tick : onward} onClick={onClick}>
      {last ? guide.done : app.next}
      <Pointer />
    </Button>
  );
}
