import cross from "glyph:x-bold";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { monsterPicture } from "../../art/monsters.ts";
import { useMessages } from "../../messages/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { type Player, playerName } from "../../ui/player.ts";
import type { Monster } from "../../wire/generated.ts";
import "./pads.css";

type Props = {
  rival: Player;
  monsters: readonly Monster[];
  onGuess: (monster: Monster) => void;
  onClose: () => void;
};

/** The second tap of a guess. It is not modal, so the table stays in sight and in play. */
export function GuessPicker({ rival, monsters, onGuess, onClose }: Props): JSX.Element {
  const messages = useMessages();
  const { app, fearz } = messages;
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    title.current?.focus({ preventScroll: true });
    return (): void => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      class="picker"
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
      <div class="pad" style={{ "--columns": Math.ceil(monsters.length / 2) }}>
        {monsters.map((monster) => (
          <button
            key={monster}
            type="button"
            class="pressable pad-key"
            onClick={(): void => onGuess(monster)}
          >
            <img src={monsterPicture(monster)} alt="" />
            <span>{fearz.monsters[monster]}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
