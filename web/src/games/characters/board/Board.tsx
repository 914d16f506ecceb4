import bulb from "emoji:light-bulb";
import check from "glyph:check-bold";
import type { JSX, RefCallback } from "preact";
import { useId, useRef } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Pointer } from "../../../ui/Pointer.tsx";
import type { Character, Deck, Face } from "../../../wire/generated.ts";
import { useSize } from "../../use-size.ts";
import { wordFace } from "../questions/wording.ts";
import { Card } from "./Card.tsx";
import { fitGrid } from "./fit.ts";
import { useBoardOrder } from "./order.ts";
import { useArrows } from "./use-arrows.ts";
import "./board.css";

/** The space inside an element, less a pixel for rounding and one for the board's padding. */
export function useSpace(): [ref: RefCallback<HTMLElement>, width: number, height: number] {
  const [{ width, height }, ref] = useSize();
  return [ref, Math.max(0, width - 1), Math.max(0, height - 2)];
}

/** A board that is only looked at, as on a TV, shrinks further before it scrolls. */
const MIN_VIEW_ONLY_WIDTH_PX = 18;

type Props = {
  label: string;
  deck: Deck;
  open: ReadonlySet<Face>;
  /** Given while taps choose faces instead of moving flaps. */
  picked?: readonly Face[];
  /** Whom the coach's hint is about. */
  hinted?: readonly Face[];
  /** Where a new player is shown to tap. */
  pointed?: Face | "any";
  /** Without it the board is only to look at. */
  onTap?: (face: Face) => void;
  /** What a tap does, if it does not move the flap. */
  tapHint?: string;
};

/** A card on a hinge. Its shadow stays in the well, so that a closed flap can be found again. */
export function Flap(props: {
  character: Pick<Character, "name" | "picture">;
  face: Face;
  open: boolean;
}): JSX.Element {
  return (
    <span class={classes("who-flap", !props.open && "who-flap-closed")}>
      <span class="who-flap-well">
        <Card character={props.character} face={props.face} />
      </span>
      <span class="who-flap-leaf">
        <Card character={props.character} face={props.face} />
      </span>
    </span>
  );
}

export function Board({
  label,
  deck,
  open,
  picked,
  hinted,
  pointed,
  onTap,
  tapHint,
}: Props): JSX.Element {
  const { whosWho } = useMessages();
  const [space, width, height] = useSpace();
  const fit = fitGrid(
    deck.characters.length,
    width,
    height,
    onTap ? undefined : MIN_VIEW_ONLY_WIDTH_PX,
  );
  // Not before the space is measured, or every picture would be laid out twice.
  const characters = useBoardOrder(deck).filter(() => width > 0);
  const stop = useArrows(deck.characters.length);
  const keys = useId();
  // Flaps that fall together fall in a wave. A single tapped flap falls without delay.
  const fall = useRef({ size: open.size, wave: false });
  if (fall.current.size !== open.size)
    fall.current = { size: open.size, wave: open.size < fall.current.size - 1 };
  const style = {
    "--columns": fit.columns,
    "--wide": `${fit.width}px`,
    "--tall": `${fit.height}px`,
  };
  return (
    <div
      class={classes(
        "who-board",
        picked && "who-board-picking",
        fall.current.wave && "who-board-wave",
      )}
    >
      <div class="who-board-space" ref={space}>
        <ul aria-label={label} aria-describedby={onTap && !picked ? keys : undefined} style={style}>
          {characters.map(([face, character], place) => {
            const name = wordFace(whosWho, deck, character);
            const flap = <Flap character={character} face={face} open={open.has(face)} />;
            const chosen = picked?.includes(face);
            return (
              <li key={face} style={{ "--place": place / deck.characters.length }}>
                {onTap ? (
                  <button
                    type="button"
                    aria-label={tapHint && !open.has(face) ? whosWho.ruledOut(name) : name}
                    aria-pressed={tapHint ? undefined : (chosen ?? !open.has(face))}
                    onClick={(): void => onTap(face)}
                    {...stop(place)}
                  >
                    {flap}
                    {!picked && hinted?.includes(face) && (
                      <img class="who-hinted" src={bulb} alt="" />
                    )}
                    {pointed === face && <Pointer />}
                    {chosen && (
                      <span class="who-picked">
                        <Icon glyph={check} />
                      </span>
                    )}
                  </button>
                ) : (
                  <span role="img" aria-label={open.has(face) ? name : whosWho.ruledOut(name)}>
                    {flap}
                  </span>
                )}
              </li>
            );
          })}
        </ul>
      </div>
      {pointed === "any" && <Pointer />}
      {onTap && (
        <>
          <p id={keys} hidden>
            {tapHint ?? whosWho.boardKeys}
          </p>
          <p class="visually-hidden" aria-live="polite">
            {whosWho.flapsUp(open.size)}
          </p>
        </>
      )}
    </div>
  );
}
