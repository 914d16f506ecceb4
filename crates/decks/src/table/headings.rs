//! Headings that mean something other than a trait.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Best first: where a class list has both, children go by their first names.
const NAMES: [&str; 3] = [
    "firstname givenname forename preferredname prenom prenoms vorname vornamen rufname voornaam",
    "name names fullname nom noms namen nombre nombres nome naam navn namn nimi imie jmeno isim \
     имя імя ονομα שם اسم الاسم नाम 名前 氏名 姓名 名字 이름",
    "character characters charactername person people who student students studentname pupil \
     pupilname child childname player personnage personne eleve figur schuler personaje persona \
     alumno",
];
const PICTURES: &str = "picture pictures photo photos image portrait foto bild imagen";
const REMARKS: &str = "notes remark remarks comment comments remarque remarques commentaire \
                       commentaires bemerkung bemerkungen notizen comentarios observaciones примітки";
const SUMS: &str = "total totals totaux totales sum somme suma summe gesamt insgesamt grandtotal \
                    average moyenne durchschnitt promedio";
const NUMBERS: &str = "id no nr num row index unnamed0 rownumber rowid lfdnr";
const IDS: &str = "id uuid guid upn ine matricule matricula identifiant identifier username login \
                   studentnumber studentno pupilnumber admissionnumber admissionno rollnumber rollno \
                   schulernummer";
const PUPILS: &str =
    "student pupil child eleve enfant schuler kind kindes alumno alumna estudiante";
const SURNAMES: &str = "surname surnames lastname familyname legalsurname middlename middlenames \
                        nomdefamille defamille nachname familienname apellido apellidos apellido1 apellido2 \
                        primerapellido segundoapellido achternaam cognome прізвище побатькові";

/// Without case, accents, spaces or punctuation.
pub fn bare(heading: &str) -> String {
    let letters = heading.nfkd().filter(|&c| !is_combining_mark(c));
    let letters = letters.filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

fn set(words: &str) -> HashSet<String> {
    words.split(' ').map(bare).collect()
}

fn among(words: &HashSet<String>, heading: &str) -> bool {
    // An escaped heading is an ordinary trait.
    !heading.starts_with(['\'', '[']) && words.contains(&bare(heading))
}

/// How likely it is to head the column of names. Lower is likelier.
pub fn name_rank(heading: &str) -> Option<usize> {
    static SETS: LazyLock<[HashSet<String>; 3]> = LazyLock::new(|| NAMES.map(set));
    SETS.iter().position(|words| among(words, heading))
}

pub fn is_picture(heading: &str) -> bool {
    among(&set(PICTURES), heading)
}

pub fn is_number(heading: &str) -> bool {
    ["#", "№", "n°", "N°"].contains(&heading) || among(&set(NUMBERS), heading)
}

pub fn is_remarks(heading: &str) -> bool {
    among(&set(REMARKS), heading)
}

pub fn is_sum(name: &str) -> bool {
    among(&set(SUMS), name)
}

pub fn is_surname(heading: &str) -> bool {
    has_word(SURNAMES, heading) || bare(heading) == "last"
}

/// As [`name_rank`], but also for a register's longer headings, such as "Prénom élève".
pub fn register_name_rank(heading: &str) -> Option<usize> {
    let is_first = has_word(NAMES[0], heading) || among(&set("first"), heading);
    let is_pupils = has_word("name nom nombre", heading) && has_word(PUPILS, heading);
    let rank = is_first.then_some(0).or(is_pupils.then_some(1));
    name_rank(heading).or(rank.filter(|_| !is_surname(heading)))
}

/// "Teacher notes".
pub fn has_remarks(heading: &str) -> bool {
    has_word(REMARKS, heading)
        || has_word("besonderheit* hinweis* anmerkung* observation*", heading)
}

/// "Student ID" and "pupilId".
pub fn is_id(heading: &str) -> bool {
    is_number(heading) || has_word(IDS, heading)
}

/// Whether the heading, a word of it or two that follow each other is listed. `allerg*` is any
/// that starts so, and `*allerg*` any that holds it.
pub fn has_word(listed: &str, heading: &str) -> bool {
    let spaced = super::cell::heading(heading);
    let words = spaced.split(|c: char| !c.is_alphanumeric()).map(bare);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let pairs = words.windows(2).map(<[String]>::concat);
    let is_listed = |word: String| {
        listed.split(' ').any(|one| match one.strip_suffix('*') {
            Some(part) => {
                (part.strip_prefix('*')).map_or(word.starts_with(part), |it| word.contains(it))
            }
            None => word == one,
        })
    };
    let mut all = words.iter().cloned().chain(pairs).chain([words.concat()]);
    !heading.starts_with(['\'', '[']) && all.any(is_listed)
}

/// What a spreadsheet calls the column at this index.
pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.into(),
        more => format!("{}{last}", letter(more - 1)),
    }
}
