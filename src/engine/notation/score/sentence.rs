//! Scores with labels or in words: `1A2B`, `2 cows`, `one is right but in the wrong place`.

use super::{
    Counts,
    vocabulary::{Meaning, Token},
};
use crate::engine::{
    board::Rules,
    notation::{NotationError, text::number},
};

/// What is said of some symbols.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    RightPlace,
    WrongPlace,
    B,
    /// They are in the code.
    Right,
    /// They are not in their places, and perhaps not in the code.
    NotRightPlace,
    /// They are not in the code, or perhaps just not in their places.
    Wrong,
    Out,
}

#[derive(Clone, Copy)]
enum Fragment {
    Count(usize),
    Label(Label),
}

/// A statement that `label` applies to `count` symbols.
#[derive(Clone, Copy)]
struct Clause {
    count: usize,
    label: Label,
}

/// Every score that `tokens` may mean; none if they do not make sense.
pub(super) fn readings(rules: Rules, tokens: &[Token]) -> Result<Vec<Counts>, NotationError> {
    use Label::*;

    let has = |meaning| tokens.contains(&Token::Word(meaning));
    let Some(mut clauses) = parts(rules, tokens).and_then(|parts| clauses(&parts)) else {
        return Ok(Vec::new());
    };
    let out = clauses.iter().position(|clause| clause.label == Out).map(|at| clauses.remove(at));
    clauses.sort_by_key(|clause| clause.label as u8);
    let is_part = has(Meaning::Both) || has(Meaning::All) || has(Meaning::OfThem);
    let reading = |black, white| Some(Counts { black, white });
    let counted: Vec<_> = clauses.iter().map(|clause| (clause.label, clause.count)).collect();

    let readings = match counted[..] {
        [] | [(Right, 0)] => [reading(0, 0), None],
        [(Wrong, count)] if count == rules.holes() => [reading(0, 0), None],
        [(Right, count)] if !rules.tells_whites() => [reading(count, 0), None],
        [(Right, _)] => return Err(NotationError::OneCount),
        // "None is in its place" leaves open how many are in the wrong place.
        [(RightPlace, 0)] if has(Meaning::Nothing) && rules.tells_whites() => {
            return Err(NotationError::OneCount);
        }
        [(WrongPlace, 0)] if has(Meaning::Nothing) => [None, None],
        [(RightPlace, black)] => [reading(black, 0), None],
        [(WrongPlace, white)] => [reading(0, white), None],
        [(B, count)] => [reading(count, 0), reading(0, count)],
        // In "3 cows, of which 1 is a bull", cows are not what we mean by them.
        [(RightPlace, _), (WrongPlace | B, _)] if has(Meaning::OfThem) => [None, None],
        [(RightPlace, black), (WrongPlace | B, white)] | [(WrongPlace, white), (B, black)] => {
            [reading(black, white), None]
        }
        [(RightPlace, black), (WrongPlace, white), (Right, sum)] => {
            [reading(black, white).filter(|_| black.checked_add(white) == Some(sum)), None]
        }
        // "2 right, 1 in its place": the one may be among the two, or beside them.
        [(RightPlace, black), (Right, right)] => [
            right.checked_sub(black).and_then(|white| reading(black, white)),
            reading(black, right).filter(|_| !is_part && !has(Meaning::Only)),
        ],
        [(WrongPlace, white), (Right, right)] => [
            right.checked_sub(white).and_then(|black| reading(black, white)),
            reading(right, white).filter(|_| !is_part),
        ],
        _ => [None, None],
    };
    let adds_up = |&Counts { black, white }: &Counts| {
        out.is_none_or(|out| out.count.saturating_add(black).saturating_add(white) == rules.holes())
    };
    Ok(readings.into_iter().flatten().filter(adds_up).collect())
}

/// The counts and the labels, with phrases such as "wrongly placed" put together.
fn parts(rules: Rules, tokens: &[Token]) -> Option<Vec<Fragment>> {
    use {Meaning::*, Token::Word};

    let words = Vec::from_iter(tokens.iter().copied().filter(|&token| token != Word(Filler)));
    let (mut parts, mut rest, mut negated) = (Vec::new(), &words[..], false);
    while !rest.is_empty() {
        let last_count = parts.iter().rev().find_map(|part| match *part {
            Fragment::Count(count) => Some(count),
            Fragment::Label(_) => None,
        });
        let (count, label) =
            (|count| Some(Fragment::Count(count)), |label| Some(Fragment::Label(label)));
        let placed = |how| label(if how == Right { Label::RightPlace } else { Label::WrongPlace });
        let (part, length) = match *rest {
            [Word(Place), Word(how @ (Right | Wrong)), Word(Place), ..] => (placed(how), 3),
            [Word(how @ (Right | Wrong)), Word(Place), ..]
            | [Word(Place), Word(how @ (Right | Wrong)), ..] => (placed(how), 2),
            // "Place 2" counts nothing.
            [Word(Place), ..] if last_count.is_none() => return None,
            [Word(RightPlace | RightPeg | Place), ..] => (label(Label::RightPlace), 1),
            [Word(WrongPlace | WrongPeg), ..] => (label(Label::WrongPlace), 1),
            [Word(B), ..] => (label(Label::B), 1),
            [Word(Right), ..] => (label(Label::Right), 1),
            [Word(Wrong), ..] => (label(Label::Wrong), 1),
            [Word(Out), ..] => (label(Label::Out), 1),
            [Token::Digits(digits), ..] => (count(number(digits)?), 1),
            [Token::NumberWord(number), ..] => (count(number), 1),
            [Word(Nothing), ..] => (count(0), 1),
            [Word(All | Another), Token::Digits(_) | Token::NumberWord(_), ..] => (None, 1),
            [Word(Another), ..] => (count(1), 1),
            [Word(Both), ..] => (count(2), 1),
            [Word(All), ..] => (count(last_count.unwrap_or(rules.holes())), 1),
            [Word(Not), ..] if !negated => {
                (negated, rest) = (true, &rest[1..]);
                continue;
            }
            [Word(Not | NoPeg), ..] => return None,
            _ => (None, 1),
        };
        match (std::mem::take(&mut negated), part) {
            (false, part) => parts.extend(part),
            (true, Some(Fragment::Label(Label::RightPlace))) => {
                parts.extend(label(Label::NotRightPlace))
            }
            (true, _) => return None,
        }
        rest = &rest[length..];
    }
    // Counts come after their labels in a list, never in a sentence: "right in position 2".
    let is_list = matches!(parts.first(), Some(Fragment::Label(_)));
    (!(negated || is_list && words.len() < tokens.len())).then_some(parts)
}

/// Each count with what is said of it.
fn clauses(parts: &[Fragment]) -> Option<Vec<Clause>> {
    use {Fragment::Count, Label::*};

    let clauses: Option<Vec<_>> = if let Some(Fragment::Label(_)) = parts.first() {
        let clause = |pair: &[Fragment]| match *pair {
            [Fragment::Label(label), Count(count)] => Some(Clause { count, label }),
            _ => None,
        };
        parts.chunks(2).map(clause).collect()
    } else {
        let clause = |parts: &[Fragment]| match *parts {
            [Count(count), Fragment::Label(label)]
            | [
                Count(count),
                Fragment::Label(Right),
                Fragment::Label(label @ (RightPlace | WrongPlace)),
            ] => Some(Clause { count, label }),
            [Count(count), Fragment::Label(Right), Fragment::Label(NotRightPlace)] => {
                Some(Clause { count, label: WrongPlace })
            }
            _ => None,
        };
        parts.chunk_by(|_, next| matches!(next, Fragment::Label(_))).map(clause).collect()
    };
    clauses.filter(|clauses| !clauses.is_empty())
}
