import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { useNames } from "./names.ts";
import type { FearzProps } from "./props.ts";

/** What to do next, or who is being waited for. */
export function Prompt({ view, players }: Pick<FearzProps, "view" | "players">): JSX.Element {
  const words = useMessages().fearz.prompt;
  const nameOf = useNames(players);

  function until(ownTask: string): string {
    const late = view.awaited;
    if (view.me && late.includes(view.me.seat)) return ownTask;
    const only = late.length === 1 ? late[0] : undefined;
    return only === undefined ? words.waitingForMany(late.length) : words.waitingFor(nameOf(only));
  }

  function text(): string {
    if (view.paused && view.stage !== "between" && view.stage !== "over") return words.paused;
    switch (view.stage) {
      case "looking":
        return until(words.look);
      case "starting":
        return words.starting;
      case "choosing":
        return until(words.choose);
      case "showing":
      case "acting":
        return words.watch;
      case "between":
      case "over":
        return view.round === 0 ? words.deal : words.round(view.round);
    }
  }

  return <p class="fearz-prompt">{text()}</p>;
}
