import type { JSX } from "preact";
import { useArmed } from "../../../ui/use-armed.ts";
import { SendButton } from "../SendButton.tsx";

type Props = { glyph: string; onClick: () => unknown; children: string };

/** A page's main button. It lies where the last page's did, so it ignores a double tap. */
export function Onward({ glyph, onClick, children }: Props): JSX.Element {
  const armed = useArmed();
  return (
    <SendButton size="large" tone="mint" glyph={glyph} disabled={!armed} onSend={onClick}>
      {children}
    </SendButton>
  );
}
