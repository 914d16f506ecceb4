import memo from "emoji:memo";
import notebook from "glyph:note-pencil-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../../messages/index.ts";
import { classes } from "../../../ui/classes.ts";
import { IconButton } from "../../../ui/controls/Button.tsx";
import { Toggle } from "../../../ui/controls/Toggle.tsx";
import { Avatar, lookOf } from "../../../ui/players/Avatar.tsx";
import { type Player, playerName } from "../../../ui/players/player.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { FearzMe, Note, Seat } from "../../../wire/generated.ts";
import { ChoicePicture, MonsterPicture } from "../cast/pictures.tsx";
import "./notes.css";

type RowProps = { note: Note; turned: number; players: readonly Player[]; own: Seat };

function Row({ note, turned, players, own }: RowProps): JSX.Element {
  const messages = useMessages();
  const { fearz } = messages;
  return (
    <li class="panel notes-row">
      <span class="notes-monsters" role="img" aria-label={fearz.fearCard(turned, note.monsters)}>
        {note.monsters.map((monster) => (
          <MonsterPicture key={monster} monster={monster} />
        ))}
      </span>
      {players.map((player, seat) => {
        const choice = note.choices?.[seat] ?? null;
        if (seat === own) return null;
        return (
          <span
            key={seat}
            class={classes("notes-choice", choice && choice !== "pass" && "notes-scared")}
            role="img"
            aria-label={fearz.seats.did(playerName(messages, player), choice)}
          >
            <Avatar player={lookOf(player)} size={32} />
            <ChoicePicture choice={choice} />
          </span>
        );
      })}
    </li>
  );
}

type Props = { me: FearzMe; players: readonly Player[]; onSwitch: (on: boolean) => unknown };

/** One seat's opt-in help: this round's cards and reactions, newest first. */
export function Notes({ me, players, onSwitch }: Props): JSX.Element {
  const words = useMessages().fearz.notes;
  const [open, setOpen] = useState(false);
  const played = me.notes
    ?.map((note, at) => ({ note, turned: at + 1 }))
    .filter(({ note }) => note.choices);
  return (
    <>
      <IconButton flat glyph={notebook} label={words.title} onClick={(): void => setOpen(true)} />
      {open && (
        <Sheet title={words.title} onClose={(): void => setOpen(false)}>
          <div class="stack">
            <Toggle
              label={words.keep}
              hint={words.hint}
              picture={memo}
              checked={me.notes !== null}
              onChange={onSwitch}
            />
            {played?.length === 0 && <p class="hint">{words.empty}</p>}
            {played && (
              <ol class="stack" aria-label={words.earlier}>
                {played.reverse().map((row) => (
                  <Row key={row.turned} {...row} players={players} own={me.seat} />
                ))}
              </ol>
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
