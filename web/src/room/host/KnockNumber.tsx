import door from "emoji:door";
import type { JSX } from "preact";
import "./claim.css";

/** The same picture on the host's device and on the newcomer's, for them to compare. */
export function KnockNumber({ number }: { number: number }): JSX.Element {
  return (
    <div class="panel claim-number">
      <img class="inked" src={door} alt="" />
      <strong role="status">{number}</strong>
    </div>
  );
}
