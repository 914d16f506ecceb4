import type { JSX, TargetedInputEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { noteRoom } from "../../device/room-list.ts";
import { useMessages } from "../../messages/index.ts";
import { Page } from "../../shell/Page.tsx";
import { recallProfile, rememberProfile } from "../../shell/profile.ts";
import type { Watching } from "../../wire/connection.ts";
import { KnockNumber } from "../host/numbers.tsx";

/** The host hears a name when the typing pauses, and not letter by letter. */
const TYPING_PAUSE_MS = 400;
/** Well above the room's limit for a name, and well below its limit for a message. */
const MAX_TYPED = 200;

type Props = {
  code: string;
  watching?: Watching;
  number: number;
  kept?: boolean;
  /** Whom to tell the number, if not the host. */
  tell?: string;
  knock: (name: string) => void;
};

/** What a newcomer to a private room sees until the host has answered. */
export function Knocking({ code, watching, number, kept, tell, knock }: Props): JSX.Element {
  const {
    host: { door },
    evening,
  } = useMessages();
  useEffect(() => noteRoom(code, { seen: Date.now(), ...(watching && { watching }) }), [code]);
  const [remembered] = useState(recallProfile);
  const [name, setName] = useState(remembered.name);

  useEffect(() => {
    const timer = setTimeout(knock, name === remembered.name ? 0 : TYPING_PAUSE_MS, name);
    return (): void => clearTimeout(timer);
  }, [name, knock]);

  function type({ currentTarget }: TargetedInputEvent<HTMLInputElement>): void {
    setName(currentTarget.value);
    // They need not type it again for their seat.
    rememberProfile({ ...remembered, name: currentTarget.value });
  }

  return (
    <Page title={door.title}>
      <div class="page-middle claim">
        <KnockNumber number={number} />
        <p>{tell ?? door.tell}</p>
        {kept && <p>{evening.door.kept}</p>}
        <input
          class="field"
          type="text"
          dir="auto"
          autocomplete="nickname"
          spellcheck={false}
          maxLength={MAX_TYPED}
          aria-label={door.name}
          placeholder={door.namePlaceholder}
          value={name}
          onInput={type}
        />
        <p class="hint">{door.why}</p>
      </div>
    </Page>
  );
}
