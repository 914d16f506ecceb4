//! What can be asked about a deck, and which words ask it.

use std::collections::BTreeMap;

use guesswork_rules::whos_who::{Deck, Faces, Question, TraitValue};

use crate::column::Column;
use crate::derived;
use crate::feature::{Feature, Setting, Words, has, words};
use crate::letters::comparison;
use crate::lexicon::{Class, LEXICON, Term};
use crate::logic::{all, any};
use crate::vocabulary::Vocabulary;

pub struct Features<'a> {
    pub deck: &'a Deck,
    pub list: Vec<Feature>,
    pub columns: Vec<Column>,
}

impl<'a> Features<'a> {
    pub fn new(deck: &'a Deck, vocabulary: &mut Vocabulary) -> Self {
        let (mut list, mut columns) = (Vec::new(), BTreeMap::new());
        for (name, value, _) in deck.trait_questions() {
            let TraitValue::Word(word) = value else {
                let (name, is) = (name.to_owned(), value.clone());
                let label = vocabulary.label(&name);
                list.push(Feature::flag(Question::Trait { name, is }, &label));
                continue;
            };
            let column = columns.entry(name).or_insert_with(|| Column {
                name: name.to_owned(),
                label: vocabulary.label(name),
                values: Vec::new(),
            });
            let gender = column.label.iter().any(|term| term.meaning == "gender");
            let terms = vocabulary.label(match word.to_lowercase().as_str() {
                "m" if gender => "male",
                "f" | "w" if gender => "female",
                _ => word,
            });
            if !has(&terms, Class::Not) {
                list.push(column.feature(column.is(word), &terms));
            }
            column.values.push((word.clone(), terms));
        }
        let columns = columns.into_values().collect();
        let mut features = Self {
            deck,
            list,
            columns,
        };
        derived::before_columns(&mut features);
        let bare: Vec<_> = features
            .columns
            .iter()
            .filter_map(|c| features.bare(c))
            .collect();
        features.list.extend(bare);
        derived::after_columns(&mut features);
        features
    }

    /// "Has it got a pet?", where the trait says which pet.
    fn bare(&self, column: &Column) -> Option<Feature> {
        let question = column.anything()?;
        let mut feature = Feature::flag(question, &column.label);
        feature.needs = &feature.needs & &column.heads();
        feature.allows.remove("colour");
        feature.owned = !LEXICON.is_worn(&feature.needs);
        let telling = self.fits(&feature.question) != self.deck.everyone();
        let new = self.list.iter().all(|other| other.needs != feature.needs);
        (telling && new && column.values.len() <= 24).then_some(feature)
    }

    pub fn fits(&self, question: &Question) -> Faces {
        question.fits(self.deck).unwrap_or_default()
    }

    /// Whether this asks what someone is, rather than what they have.
    pub fn is_kind(&self, question: &Question) -> bool {
        let Question::Trait { name, .. } = question else {
            return false;
        };
        let kind = |term: &Term| matches!(&*term.meaning, "class" | "type" | "species" | "job");
        let mut columns = self.columns.iter();
        columns.any(|column| {
            column.name == *name && !column.label.is_empty() && column.label.iter().all(kind)
        })
    }

    pub fn knows(&self, word: &str) -> bool {
        self.list
            .iter()
            .any(|feature| feature.allows.contains(word))
    }

    /// What these words ask, if the deck has a plain answer.
    pub fn called(&self, said: &[&str]) -> Option<Question> {
        let said = said.iter().map(|&word| word.to_owned()).collect();
        self.listed(&said, Setting::default())
    }

    fn listed(&self, said: &Words, setting: Setting) -> Option<Question> {
        let found: Vec<_> = self
            .list
            .iter()
            .filter(|f| f.matches(said, setting))
            .collect();
        // "Red hair" is nearer to the trait "hair" than to "facial hair" or "hair band".
        let distance = |f: &&Feature| {
            let unsaid = f.heads.union(&f.verbs).filter(|word| !said.contains(*word));
            (said.len() - f.needs.len(), unsaid.count())
        };
        let least = found.iter().map(distance).min()?;
        let nearest = found.iter().filter(|feature| distance(feature) == least);
        let questions: Vec<_> = nearest.map(|feature| feature.question.clone()).collect();
        let first = questions.first()?;
        if questions
            .iter()
            .all(|other| self.fits(other) == self.fits(first))
        {
            return Some(first.clone());
        }
        // One trait may spell a value in two ways, as "grey" and "gray".
        let name = |question: &Question| match question {
            Question::Trait { name, .. } => Some(name.clone()),
            _ => None,
        };
        let one_trait = name(first).is_some() && questions.iter().all(|q| name(q) == name(first));
        any(questions).filter(|_| one_trait)
    }

    /// The one thing that a run of content words asks.
    pub fn ask(&self, run: &[&Term], setting: Setting) -> Option<Question> {
        let said = words(run.iter().copied(), |_| true);
        self.listed(&said, setting)
            .or_else(|| self.counted(run))
            .or_else(|| self.nobodys_colour(run, &said, setting))
    }

    /// The same, or several things about one noun: "long red hair".
    pub fn ask_stacked(&self, run: &[&Term], setting: Setting) -> Option<Question> {
        let stack = |split: Option<(&&Term, &[&Term])>| {
            let (&head, others) = split.filter(|(_, others)| others.len() > 1)?;
            let describes = |term: &Term| !matches!(term.class, Class::Gender | Class::Verb);
            let others = others.iter().filter(|other| other.meaning != head.meaning);
            let parts = others.map(|&other| {
                let asked = self
                    .ask(&[other, head], setting)
                    .filter(|_| describes(other))?;
                (self.ask(&[head], setting).as_ref() != Some(&asked)).then_some(asked)
            });
            // "Dark brown" and "light blue" are shades, which no deck's "brown" settles.
            let shade = |term: &&Term| matches!(&*term.meaning, "dark" | "light");
            let colours = run
                .iter()
                .filter(|term| term.class == Class::Colour || shade(term));
            let plain = colours.count() < 2 && head.class == Class::Noun;
            all(parts.collect::<Option<_>>()?).filter(|_| plain)
        };
        self.ask(run, setting)
            .or_else(|| stack(run.split_last()))
            .or_else(|| stack(run.split_first()))
    }

    /// "More than four legs".
    fn counted(&self, run: &[&Term]) -> Option<Question> {
        let (count, compare) = comparison(run.iter().copied())?;
        let counts = |class| matches!(class, Class::Number | Class::Compare);
        let said = words(run.iter().copied(), |class| !counts(class));
        let mut columns = self.columns.iter().filter_map(|column| {
            let feature = column.feature(column.is(""), &[]);
            // A number alone is an age.
            let named = !said.is_empty() || feature.allows.contains("age");
            let fits = named && said.is_subset(&feature.allows);
            Some((column, column.numbers().filter(|_| fits)?))
        });
        let (column, numbers) = columns.next().filter(|_| columns.next().is_none())?;
        let passing = numbers
            .iter()
            .filter(|(_, number)| compare.holds(*number, count));
        let passing: Vec<_> = passing.map(|(value, _)| column.is(value)).collect();
        if passing.len() > 12 {
            let faces = self.fits(&any(passing)?);
            return Some(Question::Faces { faces });
        }
        any(passing).or_else(|| Some(column.is(&compare.mark(count))))
    }

    /// Green hair is a fair thing to ask about, in a deck that gives the colour of hair.
    fn nobodys_colour(&self, run: &[&Term], said: &Words, setting: Setting) -> Option<Question> {
        let &colour = run.iter().find(|term| term.class == Class::Colour)?;
        let mut columns = self.columns.iter().filter_map(|column| {
            let values = || column.values.iter().map(|(_, terms)| terms);
            let coloured = values().filter(|terms| has(terms, Class::Colour)).count() > 1;
            let shade = values()
                .flatten()
                .any(|term| term.meaning == colour.meaning);
            let feature = column.feature(column.is(&colour.meaning), std::slice::from_ref(colour));
            (coloured && !shade && feature.matches(said, setting)).then_some(feature.question)
        });
        columns.next().filter(|_| columns.next().is_none())
    }
}
