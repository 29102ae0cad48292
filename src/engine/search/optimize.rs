//! The entry point of the exact search. It is an anytime algorithm: when cancelled, it returns the
//! best tree so far.

use super::{
    Cost, Fault, IMPOSSIBLE, Journal, Objective, Scope, Shard, Solver, Stop,
    run::{Driver, Run},
};
use crate::engine::{
    board::{CancelToken, Code, Error, MAX_GAME},
    position::{Position, listed::SearchContext},
    tree::{Report, Tree},
};

/// The most codes that may fit the clues.
const MAX_CANDIDATES: usize = 1 << 16;
const TABLE_BYTES: usize = 1 << 30;

/// Which strategies to search among.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    /// No game may take more guesses than this, from the position on.
    pub(crate) max_guesses: Option<usize>,
    /// The beam width: try only this many of the most promising guesses in each large position.
    pub(crate) width: Option<usize>,
    pub(crate) candidates_only: bool,
    /// If given, the strategy must begin with this guess.
    pub(crate) opening: Option<Code>,
}

/// What to search for, and how. By default it is the least total, in one run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Search<'a> {
    pub(crate) limits: Limits,
    /// Use the lowest limit on guesses that any strategy can meet, in place of
    /// `limits.max_guesses`.
    pub(crate) least_worst_case: bool,
    /// Seek the best match score against a rival. The slice counts the rival's games that take 1,
    /// 2, 3, … guesses. The rows of the position count as guesses already made.
    pub(crate) rival: Option<&'a [u64]>,
    /// Find as many targets as possible within this many guesses, and break ties by the least
    /// total.
    pub(crate) within: Option<usize>,
    pub(crate) table_bytes: Option<usize>,
    pub(crate) journal: Option<&'a dyn Journal>,
    pub(crate) shard: Option<Shard>,
    /// Run the preparatory steps of a long search, however few codes there are.
    pub(crate) as_if_long: bool,
}

/// The best strategy that a search found.
#[derive(Debug)]
pub struct Optimum {
    // The tree may break the limit on guesses if the search was cancelled or was one shard.
    /// The strategy.
    pub tree: Tree,
    /// The tree replayed against every candidate.
    pub report: Report,
    /// The number of positions in which guesses were tried. With several threads it varies from run
    /// to run.
    pub(crate) nodes: u64,
    /// Whether the tree is proved optimal within the limits: the search was not narrow, a shard, or
    /// cancelled.
    pub(crate) proven: bool,
    /// No strategy within the limits has a smaller total.
    pub(crate) lower_bound: Option<u64>,
}

/// Why a search has no strategy to show.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// This many codes fit the clues, which is more than the search's limit of 65,536.
    #[error("{0} codes are left, too many for the search, which takes at most {MAX_CANDIDATES}")]
    TooManyCandidates(usize),
    /// No strategy keeps to the limit on guesses.
    #[non_exhaustive]
    #[error(
        "no strategy{} always wins within {guesses} guess{}",
        if *proven { "" } else { " of this width" },
        if *guesses == 1 { "" } else { "es" }
    )]
    NoStrategy {
        /// The limit.
        guesses: usize,
        /// Whether every strategy was considered.
        proven: bool,
    },
    /// The board is too large, or the search failed.
    #[error(transparent)]
    Engine(#[from] Error),
}

impl From<Stop> for SearchError {
    fn from(stop: Stop) -> Self {
        Self::Engine(stop.into_error())
    }
}

/// The strategy with the least total from `position`.
#[cfg(test)]
pub(crate) fn optimize(
    position: &Position,
    limits: Limits,
    token: &CancelToken,
) -> Result<Optimum, SearchError> {
    Search { limits, ..Search::default() }.run(position, token)
}

impl Optimum {
    /// Finds the strategy with the least total from `position`, by an exact search on all cores.
    /// With `max_guesses`, no game may take more further guesses than that.
    pub fn find(position: &Position, max_guesses: Option<usize>) -> Result<Self, SearchError> {
        let limits = Limits { max_guesses, ..Limits::default() };
        Search { limits, ..Search::default() }.run(position, &CancelToken::default())
    }
}

impl Search<'_> {
    pub(crate) fn check_size(position: &Position) -> Result<(), SearchError> {
        match position.candidates().len() {
            size if size > MAX_CANDIDATES => Err(SearchError::TooManyCandidates(size)),
            _ => Ok(()),
        }
    }

    /// The best strategy from `position`; if cancelled, the best one found until then.
    pub(crate) fn run(
        &self,
        position: &Position,
        token: &CancelToken,
    ) -> Result<Optimum, SearchError> {
        let solver = &self.solver(position, token)?;
        let prices = self.prices(position);
        let objective = Objective::new(&prices);
        token.start_progress(0);
        let mut limit = self.first_limit();
        loop {
            match self.run_for(solver, position, objective.within(limit)) {
                Err(SearchError::NoStrategy { guesses, .. }) if self.least_worst_case => {
                    limit = Some(guesses + 1);
                }
                outcome => return outcome,
            }
        }
    }

    pub(super) fn solver<'s>(
        &self,
        position: &'s Position,
        token: &'s CancelToken,
    ) -> Result<Solver<'s>, SearchError> {
        let space = position.space_for("the exact search")?;
        Self::check_size(position)?;
        let scope = Scope {
            width: self.limits.width.filter(|&width| width < space.len()),
            table_bytes: self.table_bytes.unwrap_or(TABLE_BYTES),
            parallel: true,
            budget: None,
        };
        let context = SearchContext { space, candidates_only: self.limits.candidates_only, token };
        Ok(Solver::new(context, scope))
    }

    /// The price of each guess, which defines the objective.
    pub(super) fn prices(&self, position: &Position) -> Vec<Cost> {
        match (self.rival, self.within) {
            (Some(rival), _) => match_prices(rival, position.clues().len()),
            (None, Some(guesses)) => deadline_prices(guesses, position.candidates().len()),
            (None, None) => vec![1],
        }
    }

    /// The limit on guesses to try first. A search for the least worst case counts up from it.
    pub(super) fn first_limit(&self) -> Option<usize> {
        if self.least_worst_case { Some(1) } else { self.limits.max_guesses }
    }

    fn run_for(
        &self,
        solver: &Solver<'_>,
        position: &Position,
        objective: Objective<'_>,
    ) -> Result<Optimum, SearchError> {
        let (set, guesses) = (solver.space.set(position.candidates()), objective.limit());
        let no_strategy =
            |proven| SearchError::NoStrategy { guesses: guesses.unwrap_or(0), proven };
        if set.len() > solver.lower_bounds(objective, u8::MAX).capacity() as usize {
            return Err(no_strategy(true));
        }
        let driver = Driver { solver, objective, journal: self.journal, shard: self.shard };
        let opening = self.limits.opening.map(|code| solver.space.index(&code));
        let mut run = Run::new(driver, &set, opening)?;
        let finished = match run.search(self.as_if_long) {
            Err(Stop::Cancelled) => false,
            outcome => outcome.map(|()| true)?,
        };
        let (best, lower_bound, proven) =
            (run.best(), run.lower_bound(), finished && run.is_proof());
        if run.is_proof() && (lower_bound > best.cost || (finished && lower_bound < best.cost)) {
            return Err(Stop::from(Fault::TreeHasAnotherCost).into());
        }
        // A single shard cannot prove that there is no strategy. When seeking the least worst case
        // it reports that anyway, so that it goes on to the next limit.
        if finished && best.cost == IMPOSSIBLE && (self.shard.is_none() || self.least_worst_case) {
            return Err(no_strategy(proven));
        }
        let has_lower_bound = run.is_proof() && run.counts_guesses() && best.cost < IMPOSSIBLE;
        Ok(Optimum {
            report: solver.verify(&best, &set, objective)?,
            tree: best.tree,
            nodes: solver.meter.token.progress().done,
            proven,
            lower_bound: has_lower_bound.then_some(lower_bound),
        })
    }
}

/// The price of each guess after the `made` ones, in half points lost over all the rival's games.
/// Needing guess k turns a draw with a game of k - 1 guesses into a loss, and a win over a game of
/// k guesses into a draw.
fn match_prices(rival: &[u64], made: usize) -> Vec<Cost> {
    let games =
        |length: usize| length.checked_sub(1).and_then(|at| rival.get(at)).copied().unwrap_or(0);
    let price = |guess: usize| games(guess - 1) + games(guess);
    (made + 1..=rival.len() + 1).map(price).chain([0]).collect()
}

/// Each guess costs 1, but missing the deadline costs more than all the games of `size` codes do.
fn deadline_prices(guesses: usize, size: usize) -> Vec<Cost> {
    let miss = size as Cost * MAX_GAME as Cost;
    [vec![1; guesses.min(MAX_GAME)], vec![1 + miss, 1]].concat()
}
