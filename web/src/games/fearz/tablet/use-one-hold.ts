import { useState } from "preact/hooks";
import { useAfter } from "../../../ui/use-after.ts";

/** A press this soon after the page came is the last player's finger. */
const SETTLING_MS = 500;
/** A tap or a brush shows nothing. */
export const HOLDING_MS = 350;
/** A shorter glimpse does not count as a look. */
export const LOOKING_MS = 800;
/** A finger that has slipped can come back for so long. */
const LEAVING_MS = 1000;

type OneHold = {
  /** Whether a press would count yet. */
  settled: boolean;
  pressed: boolean;
  seen: boolean;
  setPressed: (pressed: boolean) => void;
};

type Steps = {
  /** Whether the cards are face up now. */
  shown: boolean;
  onShow: () => void;
  onHide: () => void;
  onDone: () => void;
};

/** Taking the device, looking and passing it on, all in one press. */
export function useOneHold({ shown, onShow, onHide, onDone }: Steps): OneHold {
  const [settled, setSettled] = useState(false);
  const [pressed, press] = useState(false);
  const [seen, setSeen] = useState(false);
  useAfter(SETTLING_MS, true, () => setSettled(true));
  useAfter(HOLDING_MS, pressed, onShow);
  useAfter(LOOKING_MS, shown, () => setSeen(true));
  useAfter(LEAVING_MS, seen && !pressed, onDone);

  function setPressed(now: boolean): void {
    press(now && settled);
    if (!now) onHide();
  }
  return { settled, pressed, seen, setPressed };
}
