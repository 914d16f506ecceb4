import type { Messages } from "../index.ts";
import { isolate } from "../isolate.ts";
import { quoted } from "./words.ts";

const cell = (column: string, row: number): string => `Zeile ${row} der Spalte ${quoted(column)}`;

/** „name“, „yes“, „no“, „characters“, true and false are words that the user must type. */
export const faults: Messages["faults"] = {
  deck_size: ({ count }) => `Ein Set hat 4 bis 64 Gesichter, dieses hat ${count}.`,
  unnamed: ({ number }) => `Gesicht ${number} hat keinen Namen.`,
  same_name: ({ name }) =>
    `Zwei Gesichter heißen ${quoted(name)}. Häng bei einem einen Buchstaben an.`,
  text_too_long: ({ start, most }) => `${quoted(`${start}…`)} ist länger als ${most} Zeichen.`,
  too_many_traits: ({ most }) => `Ein Set darf höchstens ${most} Merkmale haben.`,
  deck_too_big: ({ most }) => `Namen und Merkmale eines Sets dürfen höchstens ${most} kB belegen.`,

  not_a_photo: "Das ist kein lesbares Bild. Wähle eine JPEG-, PNG- oder WebP-Datei.",
  empty_photo: "Die Bilddatei ist leer. Liegt sie in der Cloud, lade sie erst herunter.",
  camera_format: ({ format }) =>
    `${format}-Fotos lassen sich nicht lesen. Exportiere das Foto als JPEG oder stell die Kamera auf JPEG (am iPhone „Maximale Kompatibilität“).`,
  picture_format: ({ format }) =>
    `${format}-Bilder gehen nicht. Speichere das Bild als PNG oder JPEG oder mach einen Screenshot.`,
  moving_picture:
    "Das Bild bewegt sich. Speichere ein Standbild als PNG oder JPEG oder mach einen Screenshot.",
  cut_off_photo: "Das Bild ist abgeschnitten. Kopiere es neu oder lade es noch mal herunter.",
  damaged_photo: "Das Bild ist beschädigt oder hat ein seltenes Format. Speichere es neu als JPEG.",
  photo_too_big: ({ most }) => `Das Bild ist größer als ${most} MB. Speichere eine kleinere Kopie.`,
  too_many_pixels: ({ width, height }) =>
    `Ein Bild mit ${width} × ${height} Pixeln ist zu groß. Speichere eine kleinere Kopie.`,

  damaged_zip: "Die ZIP-Datei ist beschädigt oder abgeschnitten. Kopiere oder erstelle sie neu.",
  locked_zip: "Die ZIP-Datei hat ein Passwort. Erstelle sie noch mal ohne.",
  rare_packing: ({ file }) =>
    `${quoted(file)} ist auf seltene Art gepackt. Packe die Datei mit den üblichen Einstellungen neu.`,
  escaping_path: ({ file }) =>
    `${quoted(file)} könnte aus der ZIP-Datei hinausführen. Packe nur einfache Dateien, ohne Verknüpfungen, „..“ oder Backslashes.`,
  zip_too_big: ({ most }) => `Die ZIP-Datei ist größer als ${most} MB. Nimm kleinere Fotos.`,
  zip_swells: ({ most }) =>
    `Entpackt ist die ZIP-Datei größer als ${most} MB. Lass nur das Set und seine Fotos darin.`,
  too_many_files: ({ most }) =>
    `Die ZIP-Datei enthält mehr als ${most} Dateien. Lass nur das Set und seine Fotos darin.`,
  too_many_megapixels: ({ most }) =>
    `Die Fotos haben zusammen mehr als ${most} Megapixel. Nimm kleinere Kopien.`,
  two_tables: ({ first, second }) =>
    `Das Set könnte ${quoted(first)} oder ${quoted(second)} sein. Nimm eins davon aus der ZIP-Datei.`,
  empty_zip: "Die ZIP-Datei enthält weder eine Tabelle noch Fotos.",

  not_a_table: "Die Datei ist keine Tabelle. Speichere das Set als CSV, xlsx oder JSON.",
  empty_table: "Die Datei ist leer.",
  picture_as_deck: "Die Datei ist ein Bild, keine Liste von Gesichtern. Füge sie als Foto hinzu.",
  other_format: ({ format }) =>
    `${format}-Dateien lassen sich nicht lesen. Speichere das Set als CSV, xlsx oder JSON.`,
  old_workbook:
    "Die Datei ist eine alte .xls-Mappe oder hat ein Passwort. Speichere sie als CSV oder xlsx.",
  damaged_workbook: "Die Arbeitsmappe ist beschädigt oder abgeschnitten. Speichere sie neu.",
  table_too_big: ({ rows, columns, megabytes }) =>
    `Die Tabelle hat mehr als ${rows} Zeilen, ${columns} Spalten oder ${megabytes} MB. Kopiere das Set in eine eigene Datei.`,
  damaged_text: ({ row }) =>
    `Zeile ${row} ist abgeschnitten oder enthält kaputte Zeichen. Speichere die Datei neu als UTF-8.`,
  open_quote: ({ row }) =>
    `Ein Anführungszeichen in Zeile ${row} wird nie geschlossen. Die Datei ist vielleicht abgeschnitten.`,
  ragged_row: ({ row, cells, expected }) =>
    `Zeile ${row} sollte ${expected} ${expected === 1 ? "Zelle" : "Zellen"} haben, hat aber ${cells}. Prüfe die Trennzeichen und ob die Datei vollständig ist.`,
  no_headings: ({ row }) =>
    `Zeile ${row} sieht wie ein Gesicht aus. Setze Überschriften wie „name“ und „hat“ (Hut) darüber.`,
  headings_again: ({ row }) => `Zeile ${row} wiederholt die Überschriften. Lösche sie.`,
  no_heading: ({ column, row, value }) =>
    `Spalte ${column} enthält ${quoted(value)} in Zeile ${row}, hat aber keine Überschrift. Gib ihr eine.`,
  same_heading: ({ column }) =>
    `Zwei Spalten heißen ${quoted(column)}. Benenne eine um oder lösche sie.`,
  no_names: "Keine Spalte enthält Namen. Gib einer die Überschrift „name“.",
  row_unnamed: ({ row }) => `Zeile ${row} hat keinen Namen. Trag einen ein oder lösche die Zeile.`,
  rows_share_name: ({ first, row, name }) =>
    `Die Zeilen ${first} und ${row} heißen beide ${quoted(name)}. Häng bei einer einen Buchstaben an.`,
  footer: ({ row, name }) =>
    `Zeile ${row}, ${quoted(name)}, sieht wie eine Fußzeile aus. Lösche sie oder trag Merkmale ein.`,
  mixed_column: ({ column, mark_row, mark, row, value }) =>
    `${cell(column, mark_row)} enthält ${quoted(mark)}, Zeile ${row} aber ${quoted(value)}. Nimm nur „yes“ und „no“ oder nur Wörter und leere Zellen.`,
  unclear_cross: ({ column, row }) =>
    `${cell(column, row)} hat ein X zwischen Häkchen. Schreib „yes“ oder „no“.`,
  cell_error: ({ column, row, value }) =>
    `${cell(column, row)} enthält den Fehler ${quoted(value)}. Korrigiere ihn.`,
  cell_too_long: ({ column, row, most }) =>
    `${cell(column, row)} ist länger als ${most} Zeichen. Kürze sie.`,
  merged_cell: ({ column, row }) =>
    `${cell(column, row)} ist eine verbundene Zelle. Trenne sie und fülle jeden Teil aus.`,
  unworked_formula: ({ column, row }) =>
    `${cell(column, row)} hat eine Formel ohne gespeicherten Wert. Öffne die Arbeitsmappe und speichere sie neu.`,
  bad_json: ({ line, position }) =>
    `Die Datei ist in Zeile ${line}, Spalte ${position} kein gültiges JSON.`,
  json_cut_off: ({ line }) => `Das JSON bricht in Zeile ${line} ab.`,
  no_characters:
    "Das JSON muss eine Liste von Objekten sein oder ein Objekt mit einer Liste „characters“.",
  json_not_text: ({ path }) => `${quoted(path)} muss Text sein.`,
  json_not_object: ({ path }) => `${quoted(path)} muss ein Objekt sein.`,
  json_not_trait: ({ path }) =>
    `${quoted(path)} muss true, false, ein Wort oder eine Liste von Wörtern sein.`,
  json_repeats: ({ path }) => `${quoted(path)} kommt zweimal vor. Lösche eins davon.`,

  no_font: ({ text, glyphs }) =>
    `Der Server hat keine Schrift für ${isolate(glyphs.join(" "))}, darum wird ${quoted(text)} mit Kästchen gedruckt. Ändere den Namen oder installiere dort eine Schrift.`,
  long_name: ({ name }) => `Der Name ${quoted(name)} wird gekürzt, damit er auf die Karte passt.`,
  no_picture: ({ name }) => `Auf den Karten fehlt das Bild von ${isolate(name)}.`,
};
