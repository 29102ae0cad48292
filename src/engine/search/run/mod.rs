//! The top two levels of a whole search: the openings and their replies.
//!
//! The work is ordered so that a good tree is found early and the lower bound then rises towards
//! its cost. It is divided into subproblems, which can be journalled or shared among shards.

mod driver;
mod journal;
mod opening;

pub(super) use driver::{DIVIDED_PART, Driver};
pub(crate) use journal::{Journal, JournalEntry, Shard, Subproblem};
use opening::Opening;

use super::{
    Cost, IMPOSSIBLE, Objective, Scope, Solver, Stop, guesses::Guess, incumbent::Incumbent,
    meter::per_code,
};
use crate::engine::position::listed::CodeIndex;

/// A search with at least this many pairs of a code and a guess is *long*, and is worth the
/// preparatory steps. A pair counts for more if the board has more than five holes.
const LONG_SEARCH: u64 = 30_000_000;
/// A long search splits every opening into its parts if there are at most this many openings.
/// Otherwise it splits only the first `LEADING_OPENINGS`.
const FEW_OPENINGS: usize = 24;
const LEADING_OPENINGS: usize = 3;
/// The narrow search is run on those leading openings whose expected cost is within this many
/// thousandths of the best.
const NARROW_GAP: Cost = 10;
/// Before the final proof, the lower bound is raised in steps, to within each of these thousandths
/// of the best total. Each doubling of the number of pairs uses two more of the steps.
const LOWER_BOUND_GAPS: [Cost; 7] = [80, 50, 30, 20, 15, 10, 7];

/// A search under one objective.
pub(super) struct Run<'a> {
    driver: Driver<'a>,
    set: &'a [CodeIndex],
    /// The openings that are searched part by part. There is always at least one.
    openings: Vec<Opening>,
    /// The other openings, each a single subproblem.
    others: Vec<Guess>,
    /// The best tree found for any of `others`.
    best_other: Option<Incumbent>,
    /// A lower bound on the cost of every opening that is not in `openings`.
    others_lower_bound: Cost,
    is_opening_given: bool,
}

impl<'a> Run<'a> {
    /// Starts the search with a greedy tree, which is completed even if the work is cancelled.
    pub(super) fn new(
        driver: Driver<'a>,
        set: &'a [CodeIndex],
        opening: Option<CodeIndex>,
    ) -> Result<Self, Stop> {
        let counted =
            driver.solver.lower_bounds(driver.objective, u8::MAX).of_size(set.len() as u32);
        Ok(Self {
            driver,
            set,
            openings: vec![Opening::greedy(&driver, opening, set)?],
            others: Vec::new(),
            best_other: None,
            others_lower_bound: if opening.is_some() { IMPOSSIBLE } else { counted },
            is_opening_given: opening.is_some(),
        })
    }

    /// The best tree so far. Its cost is `IMPOSSIBLE` if it breaks the limit.
    pub(super) fn best(&self) -> Incumbent {
        let best = self.openings.iter().find(|opening| opening.cost() == self.cost());
        (best.map(Opening::incumbent).or_else(|| self.best_other.clone()))
            .unwrap_or_else(|| self.openings[0].incumbent())
    }

    fn cost(&self) -> Cost {
        let other = self.best_other.as_ref().map_or(IMPOSSIBLE, |incumbent| incumbent.cost);
        self.openings.iter().map(Opening::cost).fold(other, Cost::min)
    }

    /// No strategy in the solver's scope costs less, unless this is a shard.
    pub(super) fn lower_bound(&self) -> Cost {
        self.lower_bound_without(None)
    }

    fn lower_bound_without(&self, left_out: Option<usize>) -> Cost {
        let openings = self.openings.iter().enumerate().filter(|&(at, _)| Some(at) != left_out);
        openings.map(|(_, opening)| opening.lower_bound()).fold(self.others_lower_bound, Cost::min)
    }

    /// Whether the lower bound holds for every strategy within the limits.
    pub(super) fn is_proof(&self) -> bool {
        self.driver.shard.is_none() && !self.driver.solver.is_narrowed(self.set)
    }

    /// Searches until the lower bound meets the cost of the best tree.
    pub(super) fn search(&mut self, as_if_long: bool) -> Result<(), Stop> {
        let solver = self.driver.solver;
        let pairs =
            if as_if_long { LONG_SEARCH } else { self.set.len() as u64 * per_code(solver.space) };
        self.report();
        if !self.is_opening_given {
            self.list_openings(pairs >= LONG_SEARCH)?;
        }
        if pairs >= LONG_SEARCH && solver.scope.width.is_none() {
            let doublings = (pairs / LONG_SEARCH).ilog2() as usize;
            // Each doubling of the number of pairs widens the beam by four guesses.
            self.search_narrowly(6 + 4 * doublings)?;
            if self.is_proof() && self.counts_guesses() && self.cost() < IMPOSSIBLE {
                for gap in LOWER_BOUND_GAPS.into_iter().take(1 + 2 * doublings) {
                    self.raise(self.cost() - self.cost() * gap / 1000)?;
                }
            }
        }
        self.raise(IMPOSSIBLE)
    }

    fn list_openings(&mut self, is_long: bool) -> Result<(), Stop> {
        let Driver { solver, objective, .. } = self.driver;
        solver.meter.check()?;
        let root = solver.assess_by_counting(self.set, objective);
        let mut others = self.driver.guesses(root, self.cost().min(self.ceiling() + 1))?;
        others.retain(|guess| *solver.space.code(guess.code) != self.openings[0].guess);
        let taken_apart = match others.len() {
            _ if !is_long => 0,
            count if count < FEW_OPENINGS => count,
            _ => LEADING_OPENINGS - 1,
        };
        let mut chosen = Vec::from_iter(others.drain(..taken_apart));
        chosen.extend(others.extract_if(.., |guess| self.driver.has_parts_of(guess.code)));
        for guess in chosen {
            solver.meter.check()?;
            self.openings.push(Opening::greedy(&self.driver, Some(guess.code), self.set)?);
        }
        self.openings.sort_by_key(Opening::expected);
        // Openings that were not listed cost at least as much as the first tree.
        self.others_lower_bound =
            if others.is_empty() { self.cost() } else { root.known.lower_bound };
        self.others = others;
        self.report();
        Ok(())
    }

    fn search_narrowly(&mut self, width: usize) -> Result<(), Stop> {
        let exact = self.driver.solver;
        let scope = Scope { width: Some(width), ..exact.scope };
        let solver = &Solver::new(exact.context(), scope);
        let narrow = Driver { solver, shard: None, ..self.driver };
        let least = self.openings[0].expected();
        for number in 0..self.openings.len().min(LEADING_OPENINGS) {
            if self.openings[number].expected() <= least + least * NARROW_GAP / 1000 {
                let report = self.reporter(Some(number));
                self.openings[number].improve(&narrow, &report)?;
            }
        }
        self.openings.sort_by_key(Opening::expected);
        Ok(())
    }

    /// Raises the lower bound to `bound`, or to the least cost if that is lower.
    fn raise(&mut self, bound: Cost) -> Result<(), Stop> {
        for number in 0..self.openings.len() {
            let (bound, report) = (bound.min(self.cost()), self.reporter(Some(number)));
            self.openings[number].raise(&self.driver, bound, &report)?;
        }
        let (asked, report) = (bound.min(self.cost()).min(self.ceiling() + 1), self.reporter(None));
        if self.others_lower_bound < asked && !self.others.is_empty() {
            let root = self.driver.solver.assess_by_counting(self.set, self.driver.objective);
            self.driver.search_openings(root, &self.others, asked, &mut |incumbent| {
                report(incumbent.cost, IMPOSSIBLE);
                self.best_other = Some(incumbent);
            })?;
        }
        self.others_lower_bound = self.others_lower_bound.max(bound.min(self.cost()));
        self.report();
        Ok(())
    }

    fn ceiling(&self) -> Cost {
        self.driver.objective.ceiling(self.set.len())
    }

    pub(super) fn counts_guesses(&self) -> bool {
        self.driver.objective.within(None) == Objective::LEAST_TOTAL
    }

    fn report(&self) {
        self.reporter(None)(IMPOSSIBLE, IMPOSSIBLE);
    }

    /// Returns a callback that reports the search's best total and lower bound. Its arguments are
    /// the cost and the lower bound of the opening `under_way`.
    fn reporter(&self, under_way: Option<usize>) -> impl Fn(Cost, Cost) + Sync + use<'a> {
        let (best, rest) = (self.cost(), self.lower_bound_without(under_way));
        let (token, is_total, is_proof) =
            (self.driver.solver.meter.token, self.counts_guesses(), self.is_proof());
        move |cost, lower_bound| {
            let shown = |total: Cost| (is_total && total < IMPOSSIBLE).then_some(total);
            token.report_bounds(
                shown(best.min(cost)),
                shown(rest.min(lower_bound)).filter(|_| is_proof),
            );
        }
    }
}
