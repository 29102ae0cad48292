//! Puzzles: a few scored rows with exactly one answer, and no row to spare.

use super::{
    generator::{Generator, MOST_ROWS},
    oracle::TargetIndex,
};
use crate::engine::{
    board::{CancelToken, Choice, Clue, Code, Error, Rules, Seed},
    deduction::Grade,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) grade: Grade,
    pub(crate) clues: Vec<Clue>,
    pub(crate) answer: Code,
}

impl Puzzle {
    /// The puzzle that `seed` names, which [`explain`](super::explain) solves in short steps.
    /// `None` if a search of a few seconds at most finds none.
    pub(crate) fn generate(
        rules: Rules,
        grade: Grade,
        seed: Seed,
        token: &CancelToken,
    ) -> Result<Option<Self>, Error> {
        Ok(Self::series(rules, grade, seed, 1, token)?.and_then(|mut puzzles| puzzles.pop()))
    }

    /// The first `count` puzzles that `seed` names. An answer comes again only on a board where
    /// new ones are hard to find.
    pub(crate) fn series(
        rules: Rules,
        grade: Grade,
        seed: Seed,
        count: usize,
        token: &CancelToken,
    ) -> Result<Option<Vec<Self>>, Error> {
        Self::graded(rules, &[(grade, count)], seed, token)
    }

    /// Makes `count` puzzles, a third of them in each grade, easiest first. If the board lacks a
    /// grade, the grade below makes up the number.
    pub(crate) fn rising(
        rules: Rules,
        seed: Seed,
        count: usize,
        token: &CancelToken,
    ) -> Result<Option<Vec<Self>>, Error> {
        let up_from = |grade: Grade| count - (grade as usize * count).div_ceil(Grade::ALL.len());
        let totals = Vec::from_iter(Grade::all().rev().map(|grade| (grade, up_from(grade))));
        Self::graded(rules, &totals, seed, token)
    }

    /// Adds puzzles of each grade in turn, until there are as many in all as its total.
    fn graded(
        rules: Rules,
        totals: &[(Grade, usize)],
        seed: Seed,
        token: &CancelToken,
    ) -> Result<Option<Vec<Self>>, Error> {
        let targets = &TargetIndex::new(rules, "a puzzle")?;
        let mut puzzles = Vec::<Self>::new();
        let count = totals.last().map_or(0, |last| last.1);
        token.start_progress(count as u64);
        for &(grade, total) in totals {
            let rng = seed.child(grade as u64).rng();
            let mut generator = Generator { targets, grade, rng, work: 0, token };
            while puzzles.len() < total {
                match generator.next(&puzzles)? {
                    Some(puzzle) => puzzles.push(puzzle),
                    // The board has such puzzles, as the earlier ones show, but they are rare.
                    None if puzzles.last().is_some_and(|it| it.grade == grade) => continue,
                    None => break,
                }
                token.add_progress(1);
            }
        }
        puzzles.sort_by_key(|puzzle| puzzle.grade as usize);
        Ok((puzzles.len() == count).then_some(puzzles))
    }

    /// What to say when [`generate`](Self::generate) finds nothing.
    pub(crate) fn none_found(rules: Rules, grade: Grade) -> String {
        format!("no {grade} puzzle of up to {MOST_ROWS} rows was found on {rules}")
    }
}
