//! Positions: the clues so far and the *candidates*, which are the codes that fit them all.
//!
//! On a `listed` board a position holds every candidate. On a `large` board it holds a sample until
//! the candidates are few enough to list.

mod estimate;
pub(super) mod large;
pub(super) mod listed;
mod one_lie;

use std::{
    collections::HashSet,
    fmt,
    sync::{Arc, OnceLock},
};

pub(super) use estimate::{GUESSES_PER_NAT, estimate};
use large::Constraint;
use listed::Space;
pub(crate) use one_lie::OneLieState;
pub(super) use one_lie::rows_without_third_copies;

use crate::engine::{
    board::{CancelToken, Clue, Code, Count, Error, LISTED_LIMIT, Rules, Score, group_by_score},
    kernel::BitMatrix,
};

/// All that a guesser knows: the board, the clues so far, and the codes that fit them.
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    clues: Vec<Clue>,
    candidates: Vec<Code>,
    remaining: Count,
    complete: bool,
    /// The board's legal guesses, built on first use and shared with the positions that follow.
    space: Arc<OnceLock<Space>>,
    /// The candidates as a bit matrix, built by the first call to [`Position::split`].
    matrix: OnceLock<Arc<BitMatrix>>,
}

impl Position {
    /// The position after `clues`, or [`Error::Inconsistent`] if no code fits them.
    pub fn new(rules: Rules, clues: &[Clue]) -> Result<Self, Error> {
        // A caller's clues may come from another board, so validate them against this one.
        let own = |&Clue { guess, score }: &Clue| {
            let guess = Code::new(rules, guess.symbols()).map_err(Error::BadGuess)?;
            let white = if rules.tells_whites() { score.white() } else { 0 };
            let score = Score::new(rules, score.black(), white).map_err(|_| Error::Inconsistent)?;
            Ok(Clue { guess, score })
        };
        Self::find(
            rules,
            &Result::<Vec<_>, Error>::from_iter(clues.iter().map(own))?,
            &CancelToken::default(),
        )
    }

    /// Finds the candidates after `clues`. It fails with [`Error::Inconsistent`] when no code fits,
    /// so a position always has a candidate.
    pub(crate) fn find(rules: Rules, clues: &[Clue], token: &CancelToken) -> Result<Self, Error> {
        token.check()?;
        let mut found = if rules.size() <= LISTED_LIMIT {
            // A game may repeat a clue any number of times, so check each distinct clue once.
            let mut seen = HashSet::new();
            let rows: Vec<_> = clues.iter().filter(|&clue| seen.insert(clue)).collect();
            let fits = |code: &Code| rows.iter().all(|clue| clue.allows(*code));
            large::Found::exactly(rules.codes().filter(fits).collect())
        } else {
            large::list_or_sample(rules, &Constraint::of(clues), token)?
        };
        found.codes.sort_unstable();
        let remaining = match clues {
            _ if found.codes.is_empty() => return Err(Error::Inconsistent),
            _ if found.complete => Count::exactly(found.codes.len() as u128),
            [] => Count::exactly(rules.size()),
            _ => Count::about(found.estimate.max(found.codes.len() as f64)),
        };
        let (clues, candidates, complete) = (clues.to_vec(), found.codes, found.complete);
        Ok(Self {
            rules,
            clues,
            candidates,
            remaining,
            complete,
            space: Arc::default(),
            matrix: OnceLock::new(),
        })
    }

    /// This position with `clue` added, if there is one. `candidates` must be every code that fits.
    fn narrowed(&self, clue: Option<Clue>, candidates: Vec<Code>) -> Self {
        Self {
            rules: self.rules,
            clues: self.clues.iter().copied().chain(clue).collect(),
            remaining: Count::exactly(candidates.len() as u128),
            candidates,
            complete: true,
            space: self.space.clone(),
            matrix: OnceLock::new(),
        }
    }

    /// The position one clue later.
    pub(crate) fn after(&self, clue: Clue, token: &CancelToken) -> Result<Self, Error> {
        if !self.is_exact() {
            return Self::find(self.rules, &[&self.clues[..], &[clue]].concat(), token);
        }
        let fit = Vec::from_iter(self.candidates.iter().copied().filter(|&code| clue.allows(code)));
        if fit.is_empty() { Err(Error::Inconsistent) } else { Ok(self.narrowed(Some(clue), fit)) }
    }

    /// The position after each score of `guess` but the winning one, in the order of the scores.
    /// This position has to be [exact](Self::is_exact).
    pub(crate) fn parts(&self, guess: Code) -> Vec<Self> {
        let groups = group_by_score(self.rules, guess, &self.candidates).into_iter();
        groups.map(|(score, codes)| self.narrowed(Some(Clue { guess, score }), codes)).collect()
    }

    /// This position with every candidate listed, or `None` if there are more than `limit`.
    pub(crate) fn completed(
        &self,
        limit: usize,
        token: &CancelToken,
    ) -> Result<Option<Self>, Error> {
        if self.complete {
            return Ok((self.candidates.len() <= limit).then(|| self.clone()));
        }
        // The estimate may be wrong, but not by a factor of eight, so skip the search.
        if self.remaining.codes > 8 * limit as u128 {
            return Ok(None);
        }
        let mut found = large::all(self.rules, &Constraint::of(&self.clues), limit, token)?;
        found.codes.sort_unstable();
        Ok(found.complete.then(|| self.narrowed(None, found.codes)))
    }

    /// Every legal guess, ready to be weighed, unless the board is too large to list.
    pub(in crate::engine) fn space(&self) -> Option<&Space> {
        self.rules.is_listed().then(|| self.space.get_or_init(|| Space::new(self.rules)))
    }

    /// The [space](Self::space), or an error that names `task` if the board is too large to list.
    pub(in crate::engine) fn space_for(&self, task: &'static str) -> Result<&Space, Error> {
        self.space().ok_or(Error::TooLarge { rules: self.rules, task, limit: LISTED_LIMIT })
    }

    /// The lowest code that may be the target. It takes a search if the candidates are a sample,
    /// since the sample may not include it.
    pub(super) fn lowest(&self, token: &CancelToken) -> Result<Code, Error> {
        if self.complete {
            return Ok(self.candidates[0]);
        }
        large::lowest(self.rules, &Constraint::of(&self.clues), self.candidates[0], token)
    }

    /// The board.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guesses so far with their scores, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Codes that may be the target, from the lowest up; there is always one. They are all such
    /// codes if [`is_exact`](Self::is_exact), and otherwise a random sample of them.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    /// Whether the candidates are complete, as they are on any board of up to 1,048,576 codes.
    pub fn is_exact(&self) -> bool {
        self.complete
    }

    /// Whether `code` may be the target.
    pub fn allows(&self, code: Code) -> bool {
        self.clues.iter().all(|clue| clue.allows(code)) && self.rules.is_target(code)
    }

    /// How `guess` splits the [candidates](Self::candidates): each score that it can get, the
    /// winning one included, with the number of candidates that give it. The scores are in order.
    /// Unless the position [is exact](Self::is_exact), the candidates are only a sample.
    ///
    /// The first call lays the candidates out for the vector kernel, which then scores 512 at a
    /// time. It fails with [`Error::BadGuess`] if `guess` is a code of another board.
    ///
    /// ```
    /// use mark4::{Code, Position, Rules};
    ///
    /// let start = Position::new(Rules::MASTERMIND, &[])?;
    /// let parts = start.split(Code::parse(Rules::MASTERMIND, "0011")?)?;
    /// let largest = parts.iter().map(|&(_, size)| size).max();
    /// assert_eq!((parts.len(), largest), (13, Some(256)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn split(&self, guess: Code) -> Result<Vec<(Score, usize)>, Error> {
        let guess = Code::new(self.rules, guess.symbols()).map_err(Error::BadGuess)?;
        let lay_out = || Arc::new(BitMatrix::new(self.rules, &self.candidates));
        Ok(self.matrix.get_or_init(lay_out).part_sizes(&guess))
    }

    pub(crate) fn remaining(&self) -> Count {
        self.remaining
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Position"))
            .field("rules", &self.rules)
            .field("clues", &self.clues)
            .field("remaining", &self.remaining)
            .finish_non_exhaustive()
    }
}
