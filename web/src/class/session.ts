import type { Messages } from "../messages/index.ts";
import type { Send } from "../room/use-actions.ts";
import { aliasOf } from "../shell/code.ts";
import type { Player } from "../ui/players/player.ts";
import type { ClassConnection, ClassSnapshot } from "../wire/class-connection.ts";
import type { ClassCommand, Pupil, Sitter } from "../wire/generated.ts";

/** A class as this device sees it, and the way to act in it. */
export type ClassSession = ClassSnapshot &
  Pick<ClassConnection, "consult" | "read" | "claim"> & {
    code: string;
    online: boolean;
    send: Send<ClassCommand>;
  };

/** The teacher's id, where they have a seat. */
const TEACHER = 0;

export function classPath({ code, settings }: ClassSession): string {
  return `#/${settings.hide_code ? aliasOf(code) : code}`;
}

export function asPlayer(pupil: Pupil): Player {
  return { ...pupil, computer: false, level: null };
}

export function seated({ lesson }: Messages, sitter: Sitter): Player {
  const { pupil, name, avatar, colour, computer, away } = sitter;
  return {
    name: pupil === TEACHER ? lesson.teacher : pupil === null ? lesson.computer : name,
    avatar,
    colour: colour ?? undefined,
    computer,
    level: null,
    away,
  };
}
