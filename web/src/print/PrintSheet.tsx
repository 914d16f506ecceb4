import download from "glyph:download-simple-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import type { Kind } from "../wire/generated.ts";
import { type Paper, usualPaper } from "./paper.ts";
import "./print.css";

type Props = { kind: Kind; tablet: boolean; onClose: () => void };

export function PrintSheet({ kind, tablet: preselected, onClose }: Props): JSX.Element {
  const { print } = useMessages();
  const [paper, setPaper] = useState(() => usualPaper(navigator.language));
  const [lowInk, setLowInk] = useState(false);
  const [tablet, setTablet] = useState(preselected && kind === "fearz");
  const address = `api/print/${kind}?paper=${paper}&low_ink=${lowInk}&tablet=${tablet}`;
  return (
    <Sheet
      title={print.title}
      onClose={onClose}
      footer={
        <LinkButton href={address} tone="sun" glyph={download}>
          {print.download}
        </LinkButton>
      }
    >
      <div class="print-choices">
        {kind === "fearz" && (
          <Choice
            label={print.cards}
            options={[
              { value: false, label: print.allCards },
              { value: true, label: print.tabletCards },
            ]}
            value={tablet}
            onChange={setTablet}
          />
        )}
        <p>{print.holds[tablet ? "tablet" : kind]}</p>
        <Choice<Paper>
          label={print.paper}
          options={[
            { value: "a4", label: print.a4 },
            { value: "letter", label: print.letter },
          ]}
          value={paper}
          onChange={setPaper}
        />
        <Toggle
          label={print.lowInk}
          hint={print.lowInkHint}
          checked={lowInk}
          onChange={setLowInk}
        />
        <p class="hint">{print.advice}</p>
      </div>
    </Sheet>
  );
}
