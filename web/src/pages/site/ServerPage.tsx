import right from "glyph:arrow-right-bold";
import type { JSX, TargetedInputEvent } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../../device/storage.ts";
import { useMessages } from "../../messages/index.ts";
import { ModeScene } from "../../shell/modes/ModeScene.tsx";
import { Page } from "../../shell/Page.tsx";
import { Button, LinkButton } from "../../ui/controls/Button.tsx";
import { serverLink } from "./server-address.ts";
import "../where-page.css";
import "./server-page.css";

/** From `cargo xtask site --server`, or empty. */
declare const SUGGESTED_SERVER: string;

/** For the ways to play that need several devices. `wanted` is the server's page to go on to. */
export function ServerPage({ wanted }: { wanted: string }): JSX.Element {
  const { server } = useMessages().site;
  const [typed, setTyped] = useState(() => recall("server") ?? SUGGESTED_SERVER);
  const [hint, setHint] = useState<"hint" | "wrong" | "offline">("hint");
  const back = wanted.endsWith("/where") ? `#/${wanted}` : undefined;

  function submit(event: Event): void {
    event.preventDefault();
    const link = serverLink(typed, wanted);
    // An installed app has no Back button with which to leave the browser's own error page.
    if (!link || !navigator.onLine) return void setHint(link ? "offline" : "wrong");
    remember("server", link.replace(/#.*/, ""));
    location.assign(link);
  }

  return (
    <Page title={server.title} back={back} class="server-page">
      <div class="page-middle">
        <ModeScene mode="distance" />
        <p>{server.text}</p>
        <form class="panel stack" onSubmit={submit}>
          <label for="server">{server.address}</label>
          <input
            id="server"
            class="field"
            type="text"
            inputmode="url"
            dir="ltr"
            value={typed}
            placeholder="192.168.1.20:7777"
            autocapitalize="none"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={hint === "wrong"}
            aria-describedby="server-hint"
            onInput={(event: TargetedInputEvent<HTMLInputElement>): void => {
              setTyped(event.currentTarget.value);
              setHint("hint");
            }}
          />
          <p id="server-hint" class="hint" aria-live="polite">
            {server[hint]}
          </p>
          <Button type="submit" tone="mint" glyph={right}>
            {server.open}
          </Button>
        </form>
        <LinkButton href={back ?? "#/"} tone="sun">
          {server.stay}
        </LinkButton>
      </div>
    </Page>
  );
}
