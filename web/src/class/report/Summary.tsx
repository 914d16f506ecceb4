import sheet from "emoji:bar-chart";
import printer from "emoji:printer";
import school from "emoji:school";
import play from "glyph:play-fill";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../../backend/index.ts";
import { saveFile } from "../../device/save-file.ts";
import { markClassCode, recallToken, rememberToken } from "../../device/tokens.ts";
import { useMessages } from "../../messages/index.ts";
import { wordFailure } from "../../shell/failure.ts";
import { Page } from "../../shell/Page.tsx";
import { go } from "../../shell/route.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { toast } from "../../ui/notices/toast.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { useLessonDeck } from "../questions.tsx";
import type { ClassSession } from "../session.ts";
import { questionRows, toCsv } from "./csv.ts";
import { DeleteButton } from "./DeleteButton.tsx";
import { Report } from "./Report.tsx";
import "./summary.css";

/** The teacher's page once the lesson has ended. */
export function Summary({ session }: { session: ClassSession }): JSX.Element {
  const messages = useMessages();
  const { app, lesson, language } = messages;
  const words = lesson.report;
  const { code, send } = session;
  const token = recallToken(code) ?? "";
  const deck = useLessonDeck(session.deck);
  const [tries, setTries] = useState(0);
  const [busy, setBusy] = useState(false);
  const loading = useLoad(`${tries}`, async () => backend.classes?.report(code, token));
  const { value: report, failure } = (loading.state === "ready" && loading.value) || {};

  function saveCsv(): void {
    const text = report && toCsv(questionRows(messages, deck, report), language);
    if (text) saveFile(new Blob([text], { type: "text/csv" }), `${words.file}.csv`);
  }

  async function runAgain(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const { value, failure } = (await backend.classes?.again(code, token)) ?? {};
    if (!value) {
      setBusy(false);
      return toast(wordFailure(messages, failure ?? {}, app.trouble.notCreated));
    }
    rememberToken(value.code, value.token);
    markClassCode(value.code);
    go(value.code);
  }

  return (
    <Page title={words.title} class="teacher class-summary">
      <div class="teacher-grid class-summary-actions">
        <Button tone="sun" picture={printer} disabled={!report} onClick={(): void => print()}>
          {words.print}
        </Button>
        <Button tone="sky" picture={sheet} disabled={!report} onClick={saveCsv}>
          {words.csv}
        </Button>
        <Button tone="mint" picture={school} aria-busy={busy} onClick={runAgain}>
          {words.again}
        </Button>
        <Button size="small" glyph={play} onClick={(): unknown => send({ type: "start" })}>
          {words.carryOn}
        </Button>
        <DeleteButton session={session} />
      </div>
      {report && <Report deck={deck} report={report} />}
      {loading.state === "loading" && <p role="status">{app.loading}</p>}
      {failure && (
        <div class="panel teacher-row">
          <p role="alert">{wordFailure(messages, failure)}</p>
          <Button onClick={(): void => setTries(tries + 1)}>{app.tryAgain}</Button>
        </div>
      )}
    </Page>
  );
}
