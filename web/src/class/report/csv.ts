import { wordReading } from "../../games/characters/ask/Understood.tsx";
import type { Messages } from "../../messages/index.ts";
import { playerName } from "../../ui/players/player.ts";
import type { ClassReport, Deck, ReportedQuestion } from "../../wire/generated.ts";
import { evenness } from "./figures.ts";

type Cell = string | number | null | undefined;

/** A spreadsheet would run text that starts like a formula, so an apostrophe goes before it. */
function quoted(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(/\p{Bidi_Control}/gu, "");
  return `"${text.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;
}

/** Excel needs the mark to read UTF-8, and semicolons where the comma is the decimal sign. */
export function toCsv(rows: readonly Cell[][], language: string): string {
  const separator = (0.5).toLocaleString(language).includes(",") ? ";" : ",";
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join("")}`;
}

/** The well-formed sentence, if the typed one was not. */
export function mended(
  messages: Messages,
  deck: Deck,
  { correction, question }: ReportedQuestion,
): string | null {
  return correction && (correction.sentence ?? (question && wordReading(messages, deck, question)));
}

/** Every question, by pupil. */
export function questionRows(
  messages: Messages,
  deck: Deck,
  { pupils, questions }: ClassReport,
): Cell[][] {
  const { app, whosWho, lesson } = messages;
  const { columns, slips } = lesson.report;
  const rows = pupils.flatMap((pupil) =>
    questions
      .filter(({ by }) => by === pupil.id)
      .map((asked) => {
        const { game, practice, table, typed, question, answer, split, correction } = asked;
        const even = evenness(asked);
        return [
          playerName(messages, pupil),
          practice ? lesson.table.practice : app.games[game].name,
          table,
          typed === "" ? whosWho.news.aloud : typed,
          question && wordReading(messages, deck, question),
          answer && whosWho.verdicts[answer],
          split?.[0],
          split?.[1],
          even === null ? null : Math.round(even * 100),
          correction?.slips.map((slip) => slips[slip]).join(" / "),
          mended(messages, deck, asked),
        ];
      }),
  );
  const { pupil, game, table, typed, read, answer, yes, no, even, slip, better } = columns;
  return [[pupil, game, table, typed, read, answer, yes, no, even, slip, better], ...rows];
}
