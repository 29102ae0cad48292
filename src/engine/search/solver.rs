//! Branch and bound over sets of codes.

use rayon::prelude::*;

use super::{
    Cost, Fault, IMPOSSIBLE, Objective, Stop,
    assess::Node,
    branch_and_bound::{Branch, Sharing},
    evaluator::GuessEvaluator,
    meter::{Meter, Work},
    one_ply::OnePlyBounds,
    table::{Priority, TableEntry, TranspositionTable},
};
use crate::engine::{
    position::listed::{CodeIndex, Partition, SearchContext, Space},
    tree::Tree,
};

/// On a set of at least this size, the guesses are shared among the threads.
pub(super) const PARALLEL_SET: usize = 80;
/// A search of limited width still tries every guess on sets up to this size.
const NEVER_NARROWED: usize = 40;

/// Which strategies a search ranges over, and what it may spend.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scope {
    /// The beam width: try only this many guesses on each large set.
    pub(super) width: Option<usize>,
    pub(super) table_bytes: usize,
    /// Share the work on large sets among the threads.
    pub(super) parallel: bool,
    /// Give up after this much work.
    pub(super) budget: Option<Work>,
}

impl Scope {
    /// A search of every strategy that gives up when `budget` is spent. It uses one thread, so that
    /// the budget runs out at the same point on every machine.
    pub(super) fn within(budget: Work) -> Self {
        Self { width: None, table_bytes: 1 << 25, parallel: false, budget: Some(budget) }
    }
}

/// A search on one board, with its transposition table and its count of work done.
pub(super) struct Solver<'a> {
    pub(super) space: &'a Space,
    pub(super) candidates_only: bool,
    pub(super) scope: Scope,
    pub(super) meter: Meter<'a>,
    pub(super) table: TranspositionTable,
}

impl<'a> Solver<'a> {
    pub(super) fn new(context: SearchContext<'a>, scope: Scope) -> Self {
        let SearchContext { space, candidates_only, token } = context;
        Self {
            space,
            candidates_only,
            scope,
            meter: Meter::new(scope.budget, token),
            table: TranspositionTable::new(scope.table_bytes),
        }
    }

    pub(super) fn context(&self) -> SearchContext<'a> {
        SearchContext {
            space: self.space,
            candidates_only: self.candidates_only,
            token: self.meter.token,
        }
    }

    /// Whether every legal guess is tried. If not, the prefilter and the one-ply bounds, which
    /// cover all legal guesses, cost more than they save.
    pub(super) fn has_every_guess(&self) -> bool {
        self.scope.width.is_none() && !self.candidates_only
    }

    /// The least cost of `set` if that is below `bound`; otherwise a lower bound of `bound` or
    /// more.
    pub(super) fn solve(
        &self,
        set: &[CodeIndex],
        objective: Objective<'_>,
        bound: Cost,
    ) -> Result<Cost, Stop> {
        Ok(self.search_node(self.assess(set, objective, u8::MAX), bound, None)?.lower_bound)
    }

    /// The first guess, in the search's order, that achieves `cost`, the least cost of `set`.
    /// The order depends on the set alone, so the choice does not depend on the threads.
    pub(super) fn best_guess(
        &self,
        set: &[CodeIndex],
        objective: Objective<'_>,
        cost: Cost,
    ) -> Result<CodeIndex, Stop> {
        let mut partition = Partition::default();
        let tells_all_apart =
            |&&guess: &&CodeIndex| partition.count(self.space, guess, set).largest() <= 1;
        if cost == objective.ideal(set.len())
            && let Some(&guess) = set.iter().find(tells_all_apart)
        {
            return Ok(guess);
        }
        let node = self.assess(set, objective, u8::MAX);
        let mut evaluator = GuessEvaluator::new(self, node);
        for guess in self.guesses(node, cost + 1)? {
            if evaluator.cost(guess.code, cost + 1)? == cost {
                return Ok(guess.code);
            }
        }
        Err(Fault::NoGuessHasTheCost.into())
    }

    /// The best tree for `set` that begins with `guess`. Such a tree must exist within the limit.
    pub(super) fn tree(
        &self,
        guess: CodeIndex,
        set: &[CodeIndex],
        objective: Objective<'_>,
    ) -> Result<Tree, Stop> {
        let objective = objective.after_guess();
        self.branch_out(guess, set, |part| {
            let best =
                self.best_guess(part, objective, self.solve(part, objective, IMPOSSIBLE)?)?;
            self.tree(best, part, objective)
        })
    }

    /// Builds the tree that begins with `guess`, calling `grow` for the subtree of each losing
    /// part.
    pub(super) fn branch_out(
        &self,
        guess: CodeIndex,
        set: &[CodeIndex],
        grow: impl Fn(&[CodeIndex]) -> Result<Tree, Stop> + Sync,
    ) -> Result<Tree, Stop> {
        let mut partition = Partition::default();
        partition.count(self.space, guess, set);
        let guess = *self.space.code(guess);
        let branch = |part: &[CodeIndex]| {
            Ok((self.space.rules.score(guess, *self.space.code(part[0])), grow(part)?))
        };
        let parts: Vec<_> = partition.parts(set).collect();
        let least_share = if self.is_parallel(set) { 1 } else { parts.len() };
        let branches = parts.into_par_iter().with_min_len(least_share).map(branch);
        Ok(Tree::new(guess, branches.collect::<Result<_, Stop>>()?))
    }

    pub(super) fn is_parallel(&self, set: &[CodeIndex]) -> bool {
        self.scope.parallel && set.len() >= PARALLEL_SET
    }

    /// Whether only the most promising guesses are tried on `set`, as in a beam search.
    pub(super) fn is_narrowed(&self, set: &[CodeIndex]) -> bool {
        self.scope.width.is_some() && set.len() > NEVER_NARROWED
    }

    /// Searches `node` until it has the least cost, or has proved that to be `bound` or more. The
    /// result is stored in the transposition table.
    pub(super) fn search_node(
        &self,
        node: Node<'_>,
        bound: Cost,
        one_ply: Option<&mut OnePlyBounds<'_>>,
    ) -> Result<TableEntry, Stop> {
        let Some(key) = node.key.filter(|_| !node.known.exact && node.known.lower_bound < bound)
        else {
            return Ok(node.known);
        };
        let nodes_before = self.meter.nodes();
        self.meter.enter_node()?;
        let ceiling = node.objective.ceiling(node.set.len());
        let bound = bound.min(ceiling + 1);
        let evaluate = |evaluator: &mut GuessEvaluator<'_>, branch: Branch| {
            evaluator.cost(branch.guess, branch.bound)
        };
        let sharing = Sharing::AfterFirstGuess;
        let least = match one_ply {
            Some(one_ply) => {
                let guesses = one_ply.guesses_below(bound).iter().copied();
                self.branch_and_bound(node, guesses, bound, sharing, evaluate)?
            }
            None => {
                self.branch_and_bound(node, self.guesses(node, bound)?, bound, sharing, evaluate)?
            }
        };
        let known = match least {
            lower_bound if lower_bound > ceiling => {
                TableEntry { lower_bound: IMPOSSIBLE, exact: true, ..node.known }
            }
            lower_bound => TableEntry { lower_bound, exact: lower_bound < bound, ..node.known },
        };
        self.table.put(key, known, Priority::of(node.set.len(), self.meter.nodes() - nodes_before));
        Ok(known)
    }
}
