//! A column is read as a whole: an X is a yes among blanks, and a word among other letters.

use std::collections::BTreeSet;

use guesswork_rules::whos_who::{Trait, Wording};
use indexmap::IndexSet;

use super::cell::{self, Role};
use super::{Note, TableFault, headings};
use crate::draft::MOST_LETTERS;
use crate::truncate;

/// A yes in a column of words, which only our own files have.
pub const YES_AMONG_WORDS: &str = "[true]";
/// Heads the column whose cells are parts of a deck's wording, as JSON.
pub const WORDING: &str = "wording";
/// Initials of yes and no that count only as a pair, since F may be female and S small.
const INITIALS: [(&str, &str); 5] = [("t", "f"), ("v", "f"), ("o", "n"), ("j", "n"), ("s", "n")];

pub struct Column {
    pub index: usize,
    pub heading: String,
    /// One for each character, with its row.
    pub cells: Vec<(usize, String)>,
}

impl Column {
    pub fn label(&self) -> String {
        match self.heading.as_str() {
            "" => headings::letter(self.index),
            heading => heading.to_owned(),
        }
    }

    pub fn filled(&self) -> impl Iterator<Item = &(usize, String)> {
        self.cells.iter().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled().filter(|(_, cell)| test(cell)).count() > self.filled().count()
    }

    /// Whether it holds yes and no, and nothing else.
    pub fn is_answers(&self) -> bool {
        let mut words = self
            .filled()
            .map(|(_, text)| cell::normalise(text))
            .peekable();
        words.peek().is_some()
            && words.all(|word| word.is_empty() || cell::yes_or_no_mark(&word).is_some())
    }

    pub fn is_numbers(&self) -> bool {
        self.is_mostly(cell::is_number)
    }

    /// The text at a place among its cells.
    pub fn text(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", |(_, text)| text)
    }

    /// None for a trait that happens to have the same heading.
    pub fn wording(&self) -> Option<Wording> {
        if !self.heading.eq_ignore_ascii_case(WORDING) {
            return None;
        }
        let mut whole = Wording::default();
        for (_, cell) in self.filled() {
            let object = Some(cell).filter(|cell| cell.starts_with('{'))?;
            let part: Wording = serde_json::from_str(object).ok()?;
            whole.cards = whole.cards.or(part.cards);
            whole.names.extend(part.names);
            whole.traits.extend(part.traits);
            whole.reactions.extend(part.reactions);
        }
        (!whole.is_empty()).then_some(whole)
    }

    pub fn numbers_the_rows(&self) -> bool {
        let number = |(_, cell): &(usize, String)| {
            let digits = cell::normalise(cell);
            digits.trim_matches(['#', '.', ')']).parse::<u64>().ok()
        };
        let Some(numbers) = self.cells.iter().map(number).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let distinct: BTreeSet<_> = numbers.iter().copied().collect();
        // The rows may have been sorted since they were numbered.
        let counts = |from| distinct.iter().copied().eq((from..).take(numbers.len()));
        let in_order = numbers.is_sorted() && (counts(0) || counts(1));
        let headed = self.heading.is_empty() || headings::is_number(&self.heading);
        let sorted_since = self.index == 0 && counts(1);
        in_order || sorted_since || (headed && distinct.len() == numbers.len())
    }

    pub fn check_no_errors(&self) -> Result<(), TableFault> {
        match self.filled().find(|(_, cell)| cell::is_error(cell)) {
            None => Ok(()),
            Some((row, value)) => Err(TableFault::CellError {
                column: self.label(),
                row: *row,
                value: value.clone(),
            }),
        }
    }

    pub fn check_length(&self, row: usize, text: &str) -> Result<(), TableFault> {
        if text.chars().count() <= MOST_LETTERS {
            return Ok(());
        }
        let (column, most) = (self.label(), MOST_LETTERS);
        Err(TableFault::CellTooLong { column, row, most })
    }

    /// One for each character; none for a blank among words.
    pub fn traits(&self, notes: &mut Vec<Note>) -> Result<Vec<Option<Trait>>, TableFault> {
        self.check_no_errors()?;
        // R writes NA for a blank, but beside EU it is a continent.
        let is_code = |text: &str| text.len() == 2 && text.bytes().all(|b| b.is_ascii_uppercase());
        let has_codes =
            (self.filled()).any(|(_, text)| is_code(text) && !matches!(&**text, "NA" | "NO"));
        let blanked = |(row, text): &(usize, String)| match text == "NA" && !has_codes {
            true => (*row, String::new()),
            false => (*row, text.clone()),
        };
        let cells = Vec::from_iter(self.cells.iter().map(blanked));
        let normalised = cells
            .iter()
            .map(|(row, text)| (*row, cell::normalise(text)));
        let normalised: Vec<_> = normalised.collect();
        if let Some(answers) = self.answers(&normalised, notes)? {
            return Ok(answers.into_iter().map(Trait::Is).map(Some).collect());
        }
        self.check_unmixed(&normalised)?;
        let mut lists = Vec::new();
        for (row, text) in &cells {
            let words = match Role::Word.unescape(text) {
                Some(word) => vec![word],
                None => serde_json::from_str(text).unwrap_or_else(|_| cell::words(text)),
            };
            words
                .iter()
                .try_for_each(|word| self.check_length(*row, word))?;
            lists.push(words.into_iter().collect::<IndexSet<_>>());
        }
        let several = lists.iter().any(|words| words.len() > 1);
        let values = lists.into_iter().zip(&cells);
        let values = values.map(|(mut words, (_, text))| match words.len() {
            _ if text == YES_AMONG_WORDS => Some(Trait::Is(true)),
            1.. if several => Some(Trait::Words(words.into_iter().collect())),
            _ => words.pop().map(Trait::Word),
        });
        Ok(values.collect())
    }

    /// None unless every cell is a yes, a no or a blank.
    fn answers(
        &self,
        normalised: &[(usize, String)],
        notes: &mut Vec<Note>,
    ) -> Result<Option<Vec<bool>>, TableFault> {
        let words = || normalised.iter().map(|(_, word)| word.as_str());
        let used: BTreeSet<_> = words().filter(|word| !word.is_empty()).collect();
        let pair = |(yes, no): &(&str, &str)| used == BTreeSet::from([*yes, *no]);
        if let Some((yes, no)) = INITIALS.into_iter().find(pair) {
            notes.push(Note::LettersAsAnswers {
                column: self.label(),
                yes: yes.to_uppercase(),
                no: no.to_uppercase(),
            });
            return Ok(Some(words().map(|word| word == yes).collect()));
        }
        if !used.iter().all(|word| cell::yes_or_no_mark(word).is_some()) {
            return Ok(None);
        }
        let cross = normalised
            .iter()
            .find(|(_, word)| word == "x" || word == "×");
        if let Some(&(row, _)) = cross.filter(|_| words().any(cell::is_tick)) {
            let column = self.label();
            return Err(TableFault::UnclearCross { column, row });
        }
        let yes = |word| cell::yes_or_no_mark(word) == Some(true);
        Ok(Some(words().map(yes).collect()))
    }

    /// "yse" among yeses is a typo. But "x" may be among letters, and "1" among numbers.
    fn check_unmixed(&self, normalised: &[(usize, String)]) -> Result<(), TableFault> {
        let filled = normalised.iter().filter(|(_, word)| !word.is_empty());
        let (marks, others): (Vec<_>, Vec<_>) =
            filled.partition(|(_, word)| cell::yes_or_no_mark(word).is_some());
        let alike = |mark: &str, word: &str| match cell::is_number(mark) {
            true => cell::words(word)
                .iter()
                .all(|word| cell::is_number(word.trim_end_matches('+'))),
            false => word.chars().count() == 1 && word.chars().all(char::is_alphabetic),
        };
        let sure = marks
            .iter()
            .find(|(_, word)| cell::yes_or_no(word).is_some());
        let clash = match (sure, marks.first()) {
            (Some(mark), _) => others.first().map(|other| (mark, other)),
            (None, Some(mark)) if marks.len() >= others.len() => {
                let odd = others.iter().find(|(_, word)| !alike(&mark.1, word));
                odd.map(|other| (mark, other))
            }
            _ => None,
        };
        clash.map_or(Ok(()), |((mark_row, mark), (row, value))| {
            Err(TableFault::MixedColumn {
                column: self.label(),
                mark_row: *mark_row,
                mark: mark.clone(),
                row: *row,
                value: truncate(value),
            })
        })
    }
}
