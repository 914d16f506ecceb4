import left from "glyph:arrow-left-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Page } from "../../shell/Page.tsx";
import { IconButton } from "../../ui/controls/Button.tsx";
import { Choice } from "../../ui/controls/Choice.tsx";
import { Summary } from "../report/Summary.tsx";
import type { ClassSession } from "../session.ts";
import { Table } from "../table/Table.tsx";
import { Arrivals } from "./Arrivals.tsx";
import { Controls } from "./Controls.tsx";
import { LessonSettings } from "./LessonSettings.tsx";
import { Pupils } from "./Pupils.tsx";
import { Questions } from "./Questions.tsx";
import { Tables } from "./Tables.tsx";
import "./teacher.css";

const TABS = { games: Tables, pupils: Pupils, questions: Questions, settings: LessonSettings };
type Tab = keyof typeof TABS;

export function TeacherPage({ session }: { session: ClassSession }): JSX.Element {
  const { lesson } = useMessages();
  const { phase, table } = session;
  const [chosen, choose] = useState<{ phase: typeof phase; tab: Tab } | null>(null);
  const [playing, setPlaying] = useState(false);
  const tab = chosen?.phase === phase ? chosen.tab : phase === "practice" ? "settings" : "games";
  const Shown = TABS[tab];
  if (playing && !table) setPlaying(false);

  if (phase === "ended") return <Summary session={session} />;
  if (playing && table) {
    const back = (
      <IconButton
        flat
        glyph={left}
        label={lesson.ownGame.back}
        onClick={(): void => setPlaying(false)}
      />
    );
    return <Table session={session} table={table} corner={back} />;
  }
  return (
    <Page title={lesson.title} class="teacher">
      <div class="teacher-columns">
        <div class="stack">
          <Controls session={session} onPlay={(): void => setPlaying(true)} />
        </div>
        <div class="stack">
          <Arrivals session={session} />
          <Choice<Tab>
            hideLabel
            class="teacher-tabs"
            label={lesson.tabs.title}
            options={(Object.keys(TABS) as Tab[]).map((value) => ({
              value,
              label: lesson.tabs[value],
            }))}
            value={tab}
            onChange={(tab: Tab): void => choose({ phase, tab })}
          />
          <Shown session={session} />
        </div>
      </div>
    </Page>
  );
}
