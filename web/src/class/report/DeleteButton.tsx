import bin from "emoji:wastebasket";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import type { ClassSession } from "../session.ts";

export function DeleteButton({ session }: { session: ClassSession }): JSX.Element {
  const { app, lesson } = useMessages();
  const { label, title, text } = lesson.delete;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" picture={bin} onClick={(): void => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          title={title}
          text={text}
          yes={label}
          no={app.cancel}
          onYes={(): unknown => session.send({ type: "delete" }, ["no_such_room"])}
          onClose={(): void => setAsking(false)}
        />
      )}
    </>
  );
}
