import tick from "glyph:check-bold";
import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import { IconButton } from "../../../ui/controls/Button.tsx";
import { Pointer, useLesson } from "../../../ui/Pointer.tsx";
import { Avatar } from "../../../ui/players/Avatar.tsx";
import { type Player, playerName } from "../../../ui/players/player.ts";
import type { Monster } from "../../../wire/generated.ts";
import { MonsterPicture } from "../cast/pictures.tsx";
import { walkWithArrows } from "./arrows.ts";
import { SendButton } from "./SendButton.tsx";
import "./pads.css";

type Props = {
  rival: Player;
  monsters: readonly Monster[];
  onGuess: (monster: Monster) => unknown;
  onClose: () => void;
};

/**
 * A guess costs a point, so it takes a monster and then a button that lies elsewhere. This is not
 * modal, so the round stays visible and goes on.
 */
export function GuessPicker({ rival, monsters, onGuess, onClose }: Props): JSX.Element {
  const messages = useMessages();
  const { app, fearz } = messages;
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const [chosen, setChosen] = useState<Monster | null>(null);
  const [lessonDue, learn] = useLesson("fearz-confirm");
  const columns = Math.ceil(monsters.length / 2);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    title.current?.focus({ preventScroll: true });
    return (): void => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      class={classes("picker", chosen && "picker-chosen")}
      role="dialog"
      aria-labelledby={titleId}
      onKeyDown={(event: KeyboardEvent): void => {
        if (event.key === "Escape") onClose();
      }}
    >
      <header class="picker-header">
        <Avatar player={rival} />
        <h2 id={titleId} ref={title} tabIndex={-1}>
          {fearz.guess.which(playerName(messages, rival))}
        </h2>
        <IconButton glyph={cross} label={app.close} onClick={onClose} />
      </header>
      <div class="pad" style={{ "--columns": columns }}>
        {monsters.map((monster) => (
          <button
            key={monster}
            type="button"
            class={classes("pressable pad-key", monster === chosen && "pad-chosen")}
            aria-pressed={monster === chosen}
            // From the chosen monster, Tab goes straight to the guess.
            tabIndex={chosen === null || monster === chosen ? 0 : -1}
            onKeyDown={(event: KeyboardEvent): void => walkWithArrows(event, columns)}
            onClick={(): void => setChosen(monster)}
          >
            <MonsterPicture monster={monster} />
            <span>{fearz.monsters[monster]}</span>
          </button>
        ))}
      </div>
      {chosen && (
        <div class="picker-confirm">
          <SendButton
            tone="mint"
            class="fearz-pointing"
            glyph={tick}
            onSend={(): unknown => {
              learn();
              return onGuess(chosen);
            }}
          >
            <MonsterPicture monster={chosen} />
            {fearz.guess.confirm}
            {lessonDue && <Pointer />}
          </SendButton>
        </div>
      )}
    </div>
  );
}
