import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";

/** Counts down from when it appears. Only the server's clock ends the choosing. */
export function Countdown({ seconds }: { seconds: number }): JSX.Element {
  const { fearz } = useMessages();
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const end = Date.now() + seconds * 1000;
    const tick = (): void => setLeft(Math.max(0, Math.ceil((end - Date.now()) / 1000)));
    const timer = setInterval(tick, 200);
    return (): void => clearInterval(timer);
  }, [seconds]);
  return (
    <span
      class="fearz-countdown"
      role="timer"
      aria-label={fearz.secondsLeft(left)}
      style={{ "--left": left / seconds }}
    >
      {left}
    </span>
  );
}
