import type { DeckFault, PrintWarning } from "../../wire/generated.ts";
import type { CodeWords } from "../codes.ts";
import { isolate } from "../isolate.ts";

const quoted = (text: string): string => `“${isolate(text)}”`;
const cell = (column: string, row: number): string => `Row ${row} of the column ${quoted(column)}`;

/** “name”, “yes”, “no”, “characters”, true and false are words that the user must type. */
export const faults: CodeWords<DeckFault | PrintWarning> = {
  deck_size: ({ count }): string => `A deck holds 4 to 64 faces, and this one has ${count}.`,
  unnamed: ({ number }): string => `Face ${number} has no name.`,
  same_name: ({ name }): string => `Two faces are called ${quoted(name)}. Add an initial to one.`,
  text_too_long: ({ start, most }): string =>
    `${quoted(`${start}…`)} is longer than ${most} letters.`,
  too_many_traits: ({ most }): string => `A deck can have at most ${most} traits.`,
  deck_too_big: ({ most }): string => `A deck’s names and traits can fill at most ${most} kB.`,

  not_a_photo: "That is not a picture that can be read. Choose a JPEG, PNG or WebP file.",
  empty_photo: "The picture’s file is empty. If it is kept in the cloud, download it first.",
  camera_format: ({ format }): string =>
    `${format} photos cannot be read. Export it as a JPEG, or set the camera to JPEG (“Most Compatible” on an iPhone).`,
  picture_format: ({ format }): string =>
    `${format} pictures cannot be used. Save it as a PNG or JPEG, or take a screenshot.`,
  moving_picture: "The picture moves. Save one frame as a PNG or JPEG, or take a screenshot.",
  cut_off_photo: "The picture is cut off. Copy or download it again.",
  damaged_photo: "The picture is damaged, or of a rare kind. Save it again as a JPEG.",
  photo_too_big: ({ most }): string => `The picture is over ${most} MB. Save a smaller copy.`,
  too_many_pixels: ({ width, height }): string =>
    `A picture of ${width} × ${height} pixels is too large. Save a smaller copy.`,

  damaged_zip: "The zip is damaged or cut off. Copy or make it again.",
  locked_zip: "The zip has a password. Make it again without one.",
  rare_packing: ({ file }): string =>
    `${quoted(file)} is packed in a rare way. Zip it again with the ordinary settings.`,
  escaping_path: ({ file }): string =>
    `${quoted(file)} could lead outside the zip. Zip plain files, without links, “..” or backslashes.`,
  zip_too_big: ({ most }): string => `The zip is over ${most} MB. Use smaller photos.`,
  zip_swells: ({ most }): string =>
    `The zip unpacks to over ${most} MB. Keep only the deck and its photos.`,
  too_many_files: ({ most }): string =>
    `The zip holds over ${most} files. Keep only the deck and its photos.`,
  too_many_megapixels: ({ most }): string =>
    `The photos come to over ${most} megapixels. Use smaller copies.`,
  two_tables: ({ first, second }): string =>
    `Either ${quoted(first)} or ${quoted(second)} could be the deck. Leave one out of the zip.`,
  empty_zip: "The zip holds no spreadsheet and no photos.",

  not_a_table: "The file is not a spreadsheet. Save the deck as CSV, xlsx or JSON.",
  empty_table: "The file is empty.",
  picture_as_deck: "The file is a picture, not a list of faces. Add it as a photo.",
  other_format: ({ format }): string =>
    `${format} files cannot be read. Save the deck as CSV, xlsx or JSON.`,
  old_workbook: "The file is an old .xls workbook, or has a password. Save it as CSV or xlsx.",
  damaged_workbook: "The workbook is damaged or cut off. Save it again.",
  table_too_big: ({ rows, columns, megabytes }): string =>
    `The table has over ${rows} rows, ${columns} columns or ${megabytes} MB. Copy the deck to a file of its own.`,
  damaged_text: ({ row }): string =>
    `Row ${row} is cut off or has damaged letters. Save the file again as UTF-8.`,
  open_quote: ({ row }): string =>
    `A quotation mark in row ${row} is never closed. The file may be cut off.`,
  ragged_row: ({ row, cells, expected }): string =>
    `Row ${row} should have ${expected} cells, but has ${cells}. Check its separators, and that the file is whole.`,
  no_headings: ({ row }): string =>
    `Row ${row} looks like a face. Above it, add headings such as “name” and “hat”.`,
  headings_again: ({ row }): string => `Row ${row} repeats the headings. Delete it.`,
  no_heading: ({ column, row, value }): string =>
    `Column ${column} has ${quoted(value)} in row ${row}, but no heading. Add one.`,
  same_heading: ({ column }): string =>
    `Two columns are called ${quoted(column)}. Rename or delete one.`,
  no_names: "No column holds names. Give one the heading “name”.",
  row_unnamed: ({ row }): string => `Row ${row} has no name. Add one, or delete the row.`,
  rows_share_name: ({ first, row, name }): string =>
    `Rows ${first} and ${row} are both called ${quoted(name)}. Add an initial to one.`,
  footer: ({ row, name }): string =>
    `Row ${row}, ${quoted(name)}, looks like a footer. Delete it, or fill in its traits.`,
  mixed_column: ({ column, mark_row, mark, row, value }): string =>
    `${cell(column, mark_row)} has ${quoted(mark)}, but row ${row} has ${quoted(value)}. Use only “yes” and “no”, or only words and blanks.`,
  unclear_cross: ({ column, row }): string =>
    `${cell(column, row)} has an X among ticks. Write “yes” or “no”.`,
  cell_error: ({ column, row, value }): string =>
    `${cell(column, row)} holds the error ${quoted(value)}. Correct it.`,
  cell_too_long: ({ column, row, most }): string =>
    `${cell(column, row)} is longer than ${most} letters. Shorten it.`,
  merged_cell: ({ column, row }): string =>
    `${cell(column, row)} is a merged cell. Unmerge it, and fill in each part.`,
  unworked_formula: ({ column, row }): string =>
    `${cell(column, row)} has a formula with no saved value. Open the workbook and save it again.`,
  bad_json: ({ line, position }): string =>
    `The file is not valid JSON at line ${line}, column ${position}.`,
  json_cut_off: ({ line }): string => `The JSON is cut off at line ${line}.`,
  no_characters: "The JSON must be a list of objects, or an object with a list of “characters”.",
  json_not_text: ({ path }): string => `${quoted(path)} must be text.`,
  json_not_object: ({ path }): string => `${quoted(path)} must be an object.`,
  json_not_trait: ({ path }): string =>
    `${quoted(path)} must be true, false, a word or a list of words.`,
  json_repeats: ({ path }): string => `${quoted(path)} is given twice. Delete one.`,

  no_font: ({ text, glyphs }): string =>
    `The game’s server has no font for ${isolate(glyphs.join(" "))}, so ${quoted(text)} is printed with boxes. Change the name, or install a font there.`,
  long_name: ({ name }): string => `The name ${quoted(name)} is cut short to fit its card.`,
  no_picture: ({ name }): string => `The picture of ${isolate(name)} is missing from the cards.`,
};
