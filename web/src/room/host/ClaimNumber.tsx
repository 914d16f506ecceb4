import type { JSX } from "preact";
import { Avatar } from "../../ui/Avatar.tsx";
import type { Member } from "../session.ts";
import "./claim.css";

type Props = { player: Member; number: number | undefined };

/** The same picture on the host's device and on the one that asks, for them to compare. */
export function ClaimNumber({ player, number }: Props): JSX.Element {
  return (
    <div class="panel claim-number">
      <Avatar player={{ avatar: player.avatar }} />
      <strong role="status">{number ?? "…"}</strong>
    </div>
  );
}
