import type { Messages } from "../index.ts";
import { isolate } from "../isolate.ts";
import { de, quoted } from "./grammar.ts";

const cell = (column: string, row: number): string =>
  `La ligne ${row} de la colonne ${quoted(column)}`;

/** "name", "yes", "no", "characters", true and false are words that the user must type. */
export const faults: Messages["faults"] = {
  deck_size: ({ count }) => `Un paquet contient de 4 à 64 visages, et celui-ci en a ${count}.`,
  unnamed: ({ number }) => `Le visage ${number} n’a pas de prénom.`,
  same_name: ({ name }) => `Deux visages s’appellent ${quoted(name)}. Ajoute une initiale.`,
  text_too_long: ({ start, most }) => `${quoted(`${start}…`)} dépasse ${most} lettres.`,
  too_many_traits: ({ most }) => `Un paquet peut avoir ${most} traits au plus.`,
  deck_too_big: ({ most }) => `Les prénoms et les traits doivent tenir en ${most} ko.`,

  not_a_photo: "Ce n’est pas une image lisible. Choisis un fichier JPEG, PNG ou WebP.",
  empty_photo: "Le fichier de l’image est vide. S’il est dans le cloud, télécharge-le d’abord.",
  camera_format: ({ format }) =>
    `Les photos ${format} sont illisibles. Exporte en JPEG, ou règle l’appareil sur JPEG (« Le plus compatible » sur iPhone).`,
  picture_format: ({ format }) =>
    `Les images ${format} ne conviennent pas. Enregistre en PNG ou JPEG, ou fais une capture d’écran.`,
  moving_picture:
    "L’image est animée. Enregistre une vue en PNG ou JPEG, ou fais une capture d’écran.",
  cut_off_photo: "L’image est coupée. Copie-la ou télécharge-la de nouveau.",
  damaged_photo: "L’image est abîmée, ou d’un type rare. Réenregistre-la en JPEG.",
  photo_too_big: ({ most }) => `L’image dépasse ${most} Mo. Enregistre une copie plus petite.`,
  too_many_pixels: ({ width, height }) =>
    `Une image de ${width} × ${height} pixels est trop grande. Enregistre une copie plus petite.`,

  damaged_zip: "Le zip est abîmé ou coupé. Recopie-le ou refais-le.",
  locked_zip: "Le zip a un mot de passe. Refais-le sans mot de passe.",
  rare_packing: ({ file }) =>
    `${quoted(file)} est compressé d’une façon rare. Refais le zip avec les réglages habituels.`,
  escaping_path: ({ file }) =>
    `${quoted(file)} pourrait mener hors du zip. Mets-y de simples fichiers, sans liens, « .. » ni barres inverses.`,
  zip_too_big: ({ most }) => `Le zip dépasse ${most} Mo. Prends des photos plus petites.`,
  zip_swells: ({ most }) =>
    `Décompressé, le zip dépasse ${most} Mo. Ne garde que le paquet et ses photos.`,
  too_many_files: ({ most }) =>
    `Le zip a plus de ${most} fichiers. Ne garde que le paquet et ses photos.`,
  too_many_megapixels: ({ most }) =>
    `Les photos dépassent ${most} mégapixels en tout. Prends des copies plus petites.`,
  two_tables: ({ first, second }) =>
    `Le paquet pourrait être ${quoted(first)} ou ${quoted(second)}. Retire l’un des deux du zip.`,
  empty_zip: "Le zip ne contient ni tableau ni photo.",

  not_a_table: "Le fichier n’est pas un tableau. Enregistre le paquet en CSV, xlsx ou JSON.",
  empty_table: "Le fichier est vide.",
  picture_as_deck: "Le fichier est une image, pas une liste de visages. Ajoute-le comme photo.",
  other_format: ({ format }) =>
    `Les fichiers ${format} sont illisibles. Enregistre le paquet en CSV, xlsx ou JSON.`,
  old_workbook:
    "C’est un ancien classeur .xls, ou il a un mot de passe. Enregistre-le en CSV ou xlsx.",
  damaged_workbook: "Le classeur est abîmé ou coupé. Réenregistre-le.",
  table_too_big: ({ rows, columns, megabytes }) =>
    `Le tableau dépasse ${rows} lignes, ${columns} colonnes ou ${megabytes} Mo. Copie le paquet dans un fichier à part.`,
  damaged_text: ({ row }) =>
    `La ligne ${row} est coupée ou a des lettres abîmées. Réenregistre le fichier en UTF-8.`,
  open_quote: ({ row }) =>
    `Un guillemet de la ligne ${row} n’est pas refermé. Le fichier est peut-être coupé.`,
  ragged_row: ({ row, cells, expected }) =>
    `La ligne ${row} devrait avoir ${expected} cellules, mais en a ${cells}. Vérifie ses séparateurs, et que le fichier est entier.`,
  no_headings: ({ row }) =>
    `La ligne ${row} ressemble à un visage. Au-dessus, ajoute des titres comme « name » et « hat ».`,
  headings_again: ({ row }) => `La ligne ${row} répète les titres. Supprime-la.`,
  no_heading: ({ column, row, value }) =>
    `La colonne ${column} contient ${quoted(value)} à la ligne ${row}, mais n’a pas de titre. Ajoutes-en un.`,
  same_heading: ({ column }) =>
    `Deux colonnes s’appellent ${quoted(column)}. Renomme ou supprime l’une des deux.`,
  no_names: "Aucune colonne ne contient de prénoms. Donne à l’une le titre « name ».",
  row_unnamed: ({ row }) => `La ligne ${row} n’a pas de prénom. Ajoutes-en un, ou supprime-la.`,
  rows_share_name: ({ first, row, name }) =>
    `Les lignes ${first} et ${row} s’appellent ${quoted(name)}. Ajoute une initiale.`,
  footer: ({ row, name }) =>
    `La ligne ${row}, ${quoted(name)}, ressemble à un pied de page. Supprime-la, ou remplis ses traits.`,
  mixed_column: ({ column, mark_row, mark, row, value }) =>
    `${cell(column, mark_row)} contient ${quoted(mark)}, mais la ligne ${row} contient ${quoted(value)}. Mets seulement « yes » et « no », ou seulement des mots et des cases vides.`,
  unclear_cross: ({ column, row }) =>
    `${cell(column, row)} a un X parmi des coches. Écris « yes » ou « no ».`,
  cell_error: ({ column, row, value }) =>
    `${cell(column, row)} contient l’erreur ${quoted(value)}. Corrige-la.`,
  cell_too_long: ({ column, row, most }) =>
    `${cell(column, row)} dépasse ${most} lettres. Raccourcis-la.`,
  merged_cell: ({ column, row }) =>
    `${cell(column, row)} est une cellule fusionnée. Sépare-la, et remplis chaque partie.`,
  unworked_formula: ({ column, row }) =>
    `${cell(column, row)} a une formule sans valeur enregistrée. Ouvre le classeur et réenregistre-le.`,
  bad_json: ({ line, position }) =>
    `Le JSON est incorrect à la ligne ${line}, colonne ${position}.`,
  json_cut_off: ({ line }) => `Le JSON est coupé à la ligne ${line}.`,
  no_characters: "Le JSON doit être une liste d’objets, ou un objet avec une liste « characters ».",
  json_not_text: ({ path }) => `${quoted(path)} doit être du texte.`,
  json_not_object: ({ path }) => `${quoted(path)} doit être un objet.`,
  json_not_trait: ({ path }) =>
    `${quoted(path)} doit être true, false, un mot ou une liste de mots.`,
  json_repeats: ({ path }) => `${quoted(path)} apparaît deux fois. Supprimes-en un.`,

  no_font: ({ text, glyphs }) =>
    `Le serveur n’a pas de police pour ${isolate(glyphs.join(" "))} : ${quoted(text)} s’imprime avec des carrés. Change le prénom, ou installe une police sur le serveur.`,
  long_name: ({ name }) => `Le prénom ${quoted(name)} est raccourci pour tenir sur sa carte.`,
  no_picture: ({ name }) => `L’image ${de(name)} manque sur les cartes.`,
};
