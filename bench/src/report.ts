// Medians over the runs, as Markdown tables.

import { type Figures, quantile } from "./load.ts";
import { settings } from "./settings.ts";

export class Report {
  readonly #rows = new Map<string, Map<string, number[]>>();

  note(row: string, column: string, value: number): void {
    const cells = this.#rows.get(row) ?? new Map<string, number[]>();
    this.#rows.set(row, cells.set(column, [...(cells.get(column) ?? []), value]));
  }

  noteLoad(load: string, column: string, figures: Figures): void {
    this.note(`CPU µs a move, ${load}`, column, figures.cpu);
    this.note(`Moves a second, ${load}`, column, figures.rate);
    this.note(`p50 ms, ${load}`, column, figures.p50);
    this.note(`p99 ms, ${load}`, column, figures.p99);
  }

  /** Adds a column worked out from each row's medians, in the order of the columns. */
  compare(column: string, ratio: (row: string, medians: number[]) => number): void {
    for (const [row, cells] of this.#rows) {
      this.note(row, column, ratio(row, [...cells.values()].map(median)));
    }
  }

  print(title: string): void {
    const columns = [...new Set([...this.#rows.values()].flatMap((cells) => [...cells.keys()]))];
    const rows = [...this.#rows].map(([row, cells]): string[] => [
      row,
      ...columns.map((column) => rounded(median(cells.get(column) ?? []))),
    ]);
    const table = [[title, ...columns], ["---", ...columns.map(() => "---:")], ...rows];
    const width = (n: number): number => Math.max(...table.map((row) => row[n]?.length ?? 0));
    const pad = (cell: string, n: number): string =>
      n === 0 ? cell.padEnd(width(n)) : cell.padStart(width(n));
    console.log(`\n${table.map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n")}`);
  }
}

export async function eachRun(run: () => Promise<void>): Promise<void> {
  for (let done = 0; done < settings.runs; done++) await run();
}

function median(values: number[]): number {
  return quantile(values, 0.5);
}

function rounded(value: number): string {
  if (!Number.isFinite(value)) return "";
  const digits = value < 2 ? 2 : value < 20 ? 1 : 0;
  return value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
