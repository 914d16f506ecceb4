import check from "glyph:check-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../../../device/storage.ts";
import { useMessages } from "../../../messages/index.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Choice } from "../../../ui/controls/Choice.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import "./board-size.css";

/** Null is the whole deck. */
const BOARD_SIZES = [8, 12, null] as const;

/** How many faces this device last chose for Who's Who against the computer. */
export function recallBoardSize(): number | null {
  return BOARD_SIZES.find((size) => String(size) === recall("board-size")) ?? null;
}

function rememberBoardSize(size: number | null): void {
  remember("board-size", String(size));
}

const WHOLE_BOARD = 18;

function Miniature({ size }: { size: number | null }): JSX.Element {
  return (
    <span class="board-miniature" style={{ "--columns": size === null ? 6 : 4 }}>
      {Array.from({ length: size ?? WHOLE_BOARD }, (_, at) => (
        <i key={at} />
      ))}
    </span>
  );
}

/** Sets the size that `recallBoardSize` gives. */
export function BoardSizeButton(): JSX.Element {
  const { app } = useMessages();
  const { faces, allFaces } = app.board;
  const [size, setSize] = useState(recallBoardSize);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const label = (size: number | null): string => String(size ?? allFaces);
  const picture = (size: number | null): JSX.Element => (
    <>
      <Miniature size={size} />
      {label(size)}
    </>
  );
  return (
    <>
      <button
        type="button"
        class="pressable tone-plain board-size"
        aria-haspopup="dialog"
        aria-label={`${faces}: ${label(size)}`}
        onClick={(): void => setOpen(true)}
      >
        {picture(size)}
      </button>
      {open && (
        <Sheet
          title={faces}
          onClose={close}
          footer={
            <Button tone="mint" glyph={check} onClick={close}>
              {app.done}
            </Button>
          }
        >
          <Choice<number | null>
            hideLabel
            class="board-sizes"
            label={faces}
            options={BOARD_SIZES.map((value) => ({
              value,
              label: label(value),
              content: picture(value),
            }))}
            value={size}
            onChange={(size: number | null): void => {
              setSize(size);
              rememberBoardSize(size);
            }}
          />
        </Sheet>
      )}
    </>
  );
}
