import type { JSX } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { useArmed } from "../../../ui/use-armed.ts";

type Props = { glyph: string; onClick: () => void; children: string };

/** A page's main button. It lies where the last page's did, so it ignores a double tap. */
export function Onward({ glyph, onClick, children }: Props): JSX.Element {
  const armed = useArmed();
  return (
    <Button size="large" tone="mint" glyph={glyph} disabled={!armed} onClick={onClick}>
      {children}
    </Button>
  );
}
