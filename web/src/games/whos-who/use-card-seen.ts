import { useEffect, useState } from "preact/hooks";

const KEY = "whos-who-card-seen";

/** A browser may refuse storage, which costs one more look at a card after a reload. */
function stored<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** Whether the player who goes second has seen this round's card. It outlasts a reload. */
export function useCardSeen(round: number): [boolean, () => void] {
  const mark = `${location.hash} ${round}`;
  const [seen, setSeen] = useState(() => stored((storage) => storage.getItem(KEY)) === mark);

  // The room's next game counts its rounds from 1 again.
  useEffect(() => (): void => void stored((storage) => storage.removeItem(KEY)), []);

  function markSeen(): void {
    stored((storage) => storage.setItem(KEY, mark));
    setSeen(true);
  }

  return [seen, markSeen];
}
