import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ScreenProps } from "../../games/game.ts";
import type { AnyGame } from "../../games/load.ts";
import { useMessages } from "../../messages/index.ts";
import { changeOf } from "../../room/use-cues.ts";
import { perform } from "../../sound/cue.ts";
import { stopSpeech } from "../../sound/speech.ts";
import { toast } from "../../ui/notices/toast.tsx";
import { playerName } from "../../ui/players/player.ts";

type Match = ScreenProps<unknown, unknown, unknown, unknown>;

/** Plays the game's cues, and says who the partner is and when the computer has taken their place. */
export function useTableNews(match: Match, game: AnyGame, live: boolean): void {
  const messages = useMessages();
  const last = useRef<object | null>(null);
  useLayoutEffect(() => {
    const [before, view] = [last.current, { ...(match.view as object), me: null }];
    last.current = live ? view : null;
    if (before && live) perform(game.cues(changeOf(match, before, view, messages)));
  }, [match.view, live]);
  useEffect(() => stopSpeech, []);

  const { players, seat, lesson } = match;
  const partner = players.length === 2 && seat !== null ? players[1 - seat] : undefined;
  const wasPerson = useRef(false);
  useEffect(() => {
    if (!partner || (partner.computer && !wasPerson.current)) return;
    wasPerson.current = true;
    const words = messages.lesson.partner;
    const news = partner.computer ? words.left : lesson?.asking === "aloud" ? words.find : words.is;
    if (!live) return;
    toast(news(playerName(messages, partner)));
    perform([{ sounds: ["arrival"] }]);
  }, [partner?.computer]);
}
