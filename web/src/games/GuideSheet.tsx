import skip from "glyph:fast-forward-fill";
import type { ComponentType, JSX } from "preact";
import { useMessages } from "../messages/index.ts";
import { Button } from "../ui/controls/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { HowToPlayProps } from "./game.ts";

type Props = { Round: ComponentType<HowToPlayProps>; onClose: () => void };

export function GuideSheet({ Round, onClose }: Props): JSX.Element {
  const { guide } = useMessages();
  const footer = (
    <Button size="small" glyph={skip} onClick={onClose}>
      {guide.skip}
    </Button>
  );
  return (
    <Sheet title={guide.title} footer={footer} onClose={onClose}>
      <Round onDone={onClose} />
    </Sheet>
  );
}
