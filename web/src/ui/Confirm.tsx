import type { JSX } from "preact";
import { Button } from "./Button.tsx";
import { Sheet } from "./Sheet.tsx";

type Props = {
  title: string;
  text: string;
  yes: string;
  no: string;
  onYes: () => void;
  /** Called after either answer. */
  onClose: () => void;
};

/** Asks before something that cannot be undone. */
export function Confirm({ title, text, yes, no, onYes, onClose }: Props): JSX.Element {
  function agree(event: MouseEvent): void {
    // The second half of a double tap is no answer.
    if (event.detail > 1) return;
    onYes();
    onClose();
  }
  return (
    <Sheet
      title={title}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{no}</Button>
          <Button tone="coral" onClick={agree}>
            {yes}
          </Button>
        </>
      }
    >
      <p>{text}</p>
    </Sheet>
  );
}
