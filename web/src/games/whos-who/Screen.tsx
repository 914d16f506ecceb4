import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Button } from "../../ui/Button.tsx";
import type { Call } from "../../wire/generated.ts";
import { Bar } from "./Bar.tsx";
import { Onlooker } from "./Onlooker.tsx";
import { Reveal } from "./Reveal.tsx";
import type { Table } from "./table.ts";
import { Unit } from "./Unit.tsx";
import "./screen.css";

type Ending = { round: number; call: Call };

export function Screen(table: Table): JSX.Element {
  const words = useMessages().whosWho;
  const { view, seat, play, onFinish } = table;
  const { round, call, me } = view;

  // Either player's tap deals, so each keeps the reveal until they have had their look.
  const [kept, setKept] = useState<Ending | null>(null);
  if (call && seat !== null && kept?.round !== round) setKept({ round, call });
  const ending = call ? { round, call } : kept;

  async function deal(): Promise<boolean> {
    const refusal = await play({ type: "deal", round }, ["stale", "round_under_way"]);
    return refusal === null || refusal.code === "stale" || refusal.code === "round_under_way";
  }

  async function dismiss(): Promise<void> {
    if (view.stage === "over") onFinish();
    else if (!call || (await deal())) setKept(null);
  }

  function body(): JSX.Element {
    const final = view.stage === "over";
    if (ending) {
      const onDismiss = seat !== null || final ? dismiss : null;
      return (
        <Reveal
          key={ending.round}
          table={table}
          call={ending.call}
          final={final}
          onDismiss={onDismiss}
        />
      );
    }
    if (view.stage !== "between")
      return me ? <Unit key={round} table={table} me={me} /> : <Onlooker table={table} />;
    return (
      <div class="who-undealt stack">
        <p>{words.status.between}</p>
        {seat !== null && (
          <Button size="large" tone="mint" onClick={deal}>
            {words.actions.deal}
          </Button>
        )}
      </div>
    );
  }

  return (
    <>
      {body()}
      <Bar table={table} />
    </>
  );
}
