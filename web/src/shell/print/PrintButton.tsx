import printer from "glyph:printer-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { withRoomWords } from "../../messages/room-words.ts";
import { Button } from "../../ui/controls/Button.tsx";
import type { Kind } from "../../wire/generated.ts";
import { LazySheet } from "../LazySheet.tsx";

type Props = {
  kind: Kind;
  /** Starts with only the cards that players hold while a tablet does the rest. */
  tablet?: boolean;
};

export function PrintButton({ kind, tablet = false }: Props): JSX.Element {
  const { print } = useMessages();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button glyph={printer} onClick={(): void => setOpen(true)}>
        {tablet ? print.openTablet : print.open}
      </Button>
      {open && (
        <LazySheet load={() => withRoomWords(import("./PrintSheet.tsx"))} onClose={close}>
          {({ PrintSheet }) => <PrintSheet kind={kind} tablet={tablet} onClose={close} />}
        </LazySheet>
      )}
    </>
  );
}
