//! Joins clauses into one question: what they share, and how far "not", "and" and "or" reach.

use guesswork_rules::whos_who::{Faces, Question};

use crate::Doubt;
use crate::clause::{Clause, Point};
use crate::features::{Features, Setting};
use crate::letters::Letters;
use crate::lexicon::{Class, Term};

/// The most parts that the rules allow a question.
const MOST_PARTS: usize = 48;

pub fn not(question: Question) -> Question {
    match question {
        Question::Not { not } => *not,
        question => Question::Not {
            not: Box::new(question),
        },
    }
}

pub fn any(mut any: Vec<Question>) -> Option<Question> {
    any.dedup();
    let named = any
        .iter()
        .try_fold(Faces::default(), |all, part| match part {
            Question::Faces { faces } => Some(all | *faces),
            _ => None,
        });
    match named {
        _ if any.len() < 2 => any.pop(),
        Some(faces) => Some(Question::Faces { faces }),
        None => Some(Question::Any { any }),
    }
}

pub fn all(mut all: Vec<Question>) -> Option<Question> {
    all.dedup();
    if all.len() < 2 {
        all.pop()
    } else {
        Some(Question::All { all })
    }
}

fn size(question: &Question) -> usize {
    1 + match question {
        Question::Not { not } => size(not),
        Question::Any { any: parts } | Question::All { all: parts } => parts.iter().map(size).sum(),
        Question::Trait { .. } | Question::Faces { .. } => 0,
    }
}

pub fn parse(terms: &[Term], features: &Features) -> Result<(Question, Vec<Letters>), Doubt> {
    let clauses = clauses(terms);
    let mut read: Vec<(Clause, Vec<Point>)> = Vec::new();
    for (at, clause) in clauses.iter().enumerate() {
        let (before, after) = (read.last(), clauses.get(at + 1..).unwrap_or_default());
        let points = read_clause(clause, before, after, features);
        read.push((*clause, points.ok_or_else(|| doubt(terms, features))?));
    }
    if read.is_empty() {
        return Err(Doubt::NothingAsked);
    }
    let question = combine(&read, features)?;
    if size(&question) > MOST_PARTS {
        return Err(Doubt::Unclear);
    }
    let letters = read
        .iter()
        .enumerate()
        .map(|(at, (clause, points))| match points.as_slice() {
            [point] if !point.denied && (at == 0 || clause.join == Class::Or) => {
                point.letters.clone()
            }
            _ => None,
        });
    Ok((question, letters.collect::<Option<_>>().unwrap_or_default()))
}

fn doubt(terms: &[Term], features: &Features) -> Doubt {
    let lacking = terms.iter().find(|term| {
        matches!(
            term.class,
            Class::Noun | Class::Verb | Class::Quality | Class::Gender
        ) && term.typed.chars().count() > 1
            && !features.knows(&term.meaning)
    });
    match lacking {
        Some(term) => Doubt::NotInDeck {
            word: term.typed.clone(),
        },
        None if terms.iter().any(|term| term.class.is_content()) => Doubt::Unclear,
        None => Doubt::NothingAsked,
    }
}

fn clauses(terms: &[Term]) -> Vec<Clause<'_>> {
    let (mut clauses, mut join) = (Vec::<Clause>::new(), Class::Comma);
    for piece in terms.split_inclusive(|term| term.class.joins()) {
        let (terms, next) = match piece {
            [terms @ .., last] if last.class.joins() => (terms, last.class),
            terms => (terms, Class::Comma),
        };
        let mut clause = Clause {
            terms,
            join,
            setting: Setting::default(),
        };
        join = next;
        // "Your person, is he bald?"
        let topic = clauses.is_empty()
            && next == Class::Comma
            && terms
                .iter()
                .all(|t| matches!(t.class, Class::Subject | Class::Possessive));
        if terms.is_empty() || topic {
            continue;
        }
        clause.setting = match clauses.last() {
            Some(last) if !clause.stands_alone() => last.setting,
            _ => Setting {
                be: clause.has(Class::Be),
                have: clause.has(Class::Have) || clause.has(Class::Wear) || clause.has(Class::Link),
                wear: clause.has(Class::Wear),
            },
        };
        clauses.push(clause);
    }
    // In "A, B or C" the comma is an "or".
    let mut later = Class::And;
    for clause in clauses.iter_mut().rev() {
        match clause.join {
            Class::Comma => clause.join = later,
            Class::But => later = Class::And,
            join => later = join,
        }
    }
    clauses
}

fn read_clause(
    clause: &Clause,
    before: Option<&(Clause, Vec<Point>)>,
    after: &[Clause],
    features: &Features,
) -> Option<Vec<Point>> {
    let content = clause.content();
    let earlier = before
        .map(|(clause, _)| clause.content())
        .unwrap_or_default();
    let lend = |words: &[&Term]| {
        words
            .iter()
            .find_map(|&word| clause.borrowing(&[word], features))
    };
    if !clause.stands_alone() {
        // "Does he like cats or dogs?" does not ask whether he is a dog.
        let verb = |term: &&Term| term.class == Class::Verb;
        if earlier.len() > 1 && earlier.first().is_some_and(verb) && !content.iter().any(verb) {
            return lend(earlier.get(..1)?);
        }
        // "Brown eyes and hair".
        if let ([noun], [value, _]) = (clause.terms, earlier.as_slice())
            && (noun.class, value.class) == (Class::Noun, Class::Colour)
            && let Some(points) = lend(&[value])
        {
            return Some(points);
        }
    }
    // "Are her hair and eyes brown?"
    if let ([_], Some(next)) = (content.as_slice(), after.first())
        && let [_, value] = next.content().as_slice()
        && (value.class == Class::Colour && !next.stands_alone())
        && (clause.has(Class::Possessive) || clause.has(Class::The))
    {
        return lend(&[value]);
    }
    let beside = before.and_then(|(_, points)| points.last()?.letters.clone());
    let beside = beside.or_else(|| {
        let counted = after.first()?.spelling(features, None)?.pop()?.letters;
        counted.filter(|letters| matches!(letters, Letters::Length { .. }))
    });
    let from = |words: &[&Term]| {
        let heads = words
            .iter()
            .copied()
            .filter(|term| matches!(term.class, Class::Noun | Class::Verb | Class::Aspect));
        lend(&heads.collect::<Vec<_>>()).filter(|_| !content.is_empty())
    };
    // "Is her hair red, brown or black?" names the hair two clauses back.
    let trait_before = || {
        let Question::Trait { name, .. } = &before?.1.last()?.question else {
            return None;
        };
        let column = features
            .columns
            .iter()
            .find(|column| column.name == *name)?;
        from(&column.label.iter().collect::<Vec<_>>())
    };
    let later = || {
        let mut sharing = after.iter().take_while(|next| !next.stands_alone());
        from(&sharing.find(|next| next.content().len() > 1)?.content())
    };
    let listed = before.is_some() && !earlier.first().is_some_and(|t| t.class == Class::Noun);
    clause
        .alone(features)
        .or_else(|| clause.spelling(features, beside.as_ref()))
        .or_else(|| later().filter(|_| listed))
        .or_else(|| from(&earlier))
        .or_else(trait_before)
        .or_else(later)
}

/// Points that "or" holds together more tightly than anything else.
struct Group {
    points: Vec<Point>,
    join: Class,
    /// "No hat or glasses" denies them all.
    denied: bool,
}

fn combine(read: &[(Clause, Vec<Point>)], features: &Features) -> Result<Question, Doubt> {
    let mut groups: Vec<Group> = Vec::new();
    let mut earlier: Option<&Clause> = None;
    for (clause, points) in read {
        let mut join = clause.join;
        for point in points {
            let whole = clause.stands_alone() || points.len() > 1;
            let nor = earlier
                .is_some_and(|earlier| earlier.terms.iter().any(|term| term.meaning == "neither"));
            // "Does he not have a beard or wear a hat?" is one denial.
            let verb_only =
                points.len() == 1 && !clause.has(Class::Subject) && !clause.has(Class::Possessive);
            let nor = nor || verb_only && groups.last().is_some_and(|group| group.denied);
            let other_person = groups.len() > 1 && clause.has(Class::Gender);
            match groups.last_mut() {
                Some(group)
                    if join == Class::Or && !point.denied && (nor || !whole && !other_person) =>
                {
                    group.points.push(point.clone());
                }
                Some(group)
                    if group.denied
                        && join == Class::And
                        && !whole
                        && !point.denied
                        && !denial_ends(earlier, clause) =>
                {
                    return Err(Doubt::Unclear);
                }
                _ => groups.push(Group {
                    points: vec![point.clone()],
                    join,
                    denied: point.denied,
                }),
            }
            join = Class::Link;
        }
        earlier = Some(clause);
    }
    let joined = |join| groups.iter().skip(1).any(|group| group.join == join);
    // "A hat and glasses or a beard" has two readings; "a hat and red or blue eyes" has one.
    let mixed = |group: &Group| {
        !group.denied
            && group.points.len() > 1
            && !one_trait(group.points.iter().map(|p| &p.question))
    };
    if joined(Class::And) && (joined(Class::Or) || groups.iter().any(mixed)) {
        return Err(Doubt::Unclear);
    }
    let mut options: Vec<Vec<Question>> = Vec::new();
    for group in &groups {
        let question = match group.points.as_slice() {
            [point] => point.asked(),
            points => {
                let asked = choice(
                    points.iter().map(|p| p.question.clone()).collect(),
                    features,
                )?;
                if group.denied { not(asked) } else { asked }
            }
        };
        match options.last_mut() {
            Some(option) if group.join != Class::Or => option.push(question),
            _ => options.push(vec![question]),
        }
    }
    let options = options.into_iter().map(|parts| {
        // "Black and white hair" and "Ana and Ben" cannot be meant as they are said.
        let clash = parts.len() > 1 && one_trait(parts.iter());
        let question = all(parts).ok_or(Doubt::NothingAsked)?;
        let spelt = read
            .iter()
            .flat_map(|(_, points)| points)
            .any(|p| p.letters.is_some());
        if clash && !spelt && features.fits(&question).is_empty() {
            return Err(Doubt::Unclear);
        }
        Ok(question)
    });
    choice(options.collect::<Result<_, _>>()?, features)
}

/// "No hat and a beard" denies only the hat. "No hat and beard" may deny both.
fn denial_ends(earlier: Option<&Clause>, clause: &Clause) -> bool {
    earlier.is_some_and(|earlier| earlier.terms.iter().any(|term| term.meaning == "no"))
        && (clause.has(Class::Article) || clause.content().len() > 1)
}

/// "A man or a woman?" wants one of them for an answer.
fn choice(options: Vec<Question>, features: &Features) -> Result<Question, Doubt> {
    let fits: Vec<_> = options.iter().map(|option| features.fits(option)).collect();
    let question = any(options).ok_or(Doubt::NothingAsked)?;
    let hair = |length| {
        features
            .called(&[length, "hair"])
            .map(|q| features.fits(&q))
    };
    let lengths = [hair("long"), hair("short")]
        .iter()
        .all(|l| l.is_some_and(|l| fits.contains(&l)));
    if fits.len() > 1 && (lengths || features.fits(&question) == features.deck.everyone()) {
        return Err(Doubt::NotYesOrNo);
    }
    Ok(question)
}

fn one_trait<'a>(mut questions: impl Iterator<Item = &'a Question>) -> bool {
    let first = questions.next();
    questions.all(|other| match (first, other) {
        (Some(Question::Trait { name, .. }), Question::Trait { name: other, .. }) => name == other,
        (Some(Question::Faces { .. }), Question::Faces { .. }) => true,
        _ => false,
    })
}
