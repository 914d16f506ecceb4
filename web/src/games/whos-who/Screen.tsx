import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../../messages/index.ts";
import { Button } from "../../ui/Button.tsx";
import type { Call } from "../../wire/generated.ts";
import { Bar } from "./Bar.tsx";
import { OneDevice } from "./OneDevice.tsx";
import { Onlooker } from "./Onlooker.tsx";
import { Reveal } from "./Reveal.tsx";
import { SharedScreen } from "./SharedScreen.tsx";
import type { Table } from "./table.ts";
import { Unit } from "./Unit.tsx";
import "./screen.css";

type Ending = { round: number; call: Call };

export function Screen(table: Table): JSX.Element {
  const words = useMessages().whosWho;
  const { view, role, play, onFinish } = table;
  const { round, call, me } = view;
  const deals = role === "player" || role === "table";

  // Either player's tap deals, so each keeps the reveal until they have had their look.
  const [kept, setKept] = useState<Ending | null>(null);
  if (call && role === "player" && kept?.round !== round) setKept({ round, call });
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
      const onDismiss = deals || final ? dismiss : null;
      return (
        <Reveal
          key={ending.round}
          table={role === "table" ? { ...table, seat: null } : table}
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
        {deals && (
          <Button size="large" tone="mint" onClick={deal}>
            {words.actions.deal}
          </Button>
        )}
      </div>
    );
  }

  if (role === "screen") return <SharedScreen table={table}>{body()}</SharedScreen>;
  if (role === "table" && !ending && view.stage !== "between")
    return <OneDevice key={round} table={table} />;
  return (
    <>
      {body()}
      <Bar table={table} />
    </>
  );
}
