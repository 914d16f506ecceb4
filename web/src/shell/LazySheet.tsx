import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { toast } from "../ui/notices/toast.tsx";
import { useLoad } from "../ui/use-load.ts";

type Props<Module> = {
  load: () => Promise<Module>;
  children: (module: Module) => JSX.Element;
  onClose: () => void;
};

/** A sheet that is fetched when it is opened, to keep the first page light. */
export function LazySheet<Module>({ load, children, onClose }: Props<Module>): JSX.Element {
  const { app, deckChoice } = useMessages();
  const sheet = useLoad("sheet", load);
  useEffect(() => {
    if (sheet.state !== "failed") return;
    toast(deckChoice.away);
    onClose();
  }, [sheet]);
  if (sheet.state === "ready") return children(sheet.value);
  return (
    <span class="visually-hidden">
      <span class="loading" role="status">
        {app.loading}
      </span>
    </span>
  );
}
