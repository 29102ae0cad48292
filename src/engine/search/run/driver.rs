//! Solves subproblems, reusing the results that the journal has and recording new ones.

use std::sync::{Mutex, PoisonError};

use super::{Journal, JournalEntry, Shard, Subproblem};
use crate::engine::{
    board::{Code, Score},
    position::listed::{CodeIndex, Symmetry},
    search::{
        Cost, Fault, Objective, Solver, Stop,
        assess::Node,
        branch_and_bound::{Branch, Sharing},
        evaluator::GuessEvaluator,
        guesses::Guess,
        incumbent::Incumbent,
    },
    tree::Tree,
};

/// A part smaller than this is one subproblem, and a larger one has a subproblem for each reply.
pub(in crate::engine::search) const DIVIDED_PART: usize = 80;

/// A callback that receives each new incumbent.
pub(super) type Adopt<'a> = &'a mut (dyn FnMut(Incumbent) + Send);

/// A solver, with the journal and the shard that decide which subproblems it has to search.
#[derive(Clone, Copy)]
pub(in crate::engine::search) struct Driver<'a> {
    pub(in crate::engine::search) solver: &'a Solver<'a>,
    /// The objective of the whole search, from the opening on.
    pub(in crate::engine::search) objective: Objective<'a>,
    pub(in crate::engine::search) journal: Option<&'a dyn Journal>,
    /// If there is a shard, the subproblems of other shards are skipped as if they cost too much.
    pub(in crate::engine::search) shard: Option<Shard>,
}

/// A subproblem that needs no more search, with its best tree if that costs less than the bound.
struct Settled(Option<Incumbent>);

/// The best guess on a set so far, which the threads share.
struct Leader<'a> {
    /// The guess's cost and its rank in the move order. Of two with the same cost, the lower rank
    /// wins.
    standing: Option<(Cost, usize)>,
    adopt: Adopt<'a>,
}

impl Driver<'_> {
    /// Finds the best tree for the codes that give `opening` this score, if it costs less than
    /// `bound`.
    pub(super) fn search_part(
        &self,
        opening: Code,
        score: Score,
        set: &[CodeIndex],
        bound: Cost,
        adopt: Adopt<'_>,
    ) -> Result<(), Stop> {
        let (solver, objective) = (self.solver, self.objective.after_guess());
        let subproblem = Subproblem { score: Some(score), ..self.subproblem(opening) };
        solver.meter.check()?;
        let node = solver.assess_by_counting(set, objective);
        if set.len() < DIVIDED_PART {
            let cost = || solver.solve(set, objective, bound);
            let guess = |cost| solver.best_guess(set, objective, cost);
            self.settle(&subproblem, node, bound, cost, guess)?.into_iter().for_each(adopt);
            return Ok(());
        }
        if let Some(Settled(incumbent)) = self.recall(&subproblem, node, bound) {
            incumbent.into_iter().for_each(adopt);
            return Ok(());
        }
        let (replies, mut best) = (self.guesses(node, bound)?, None);
        let with_reply = |reply| Subproblem { reply: Some(reply), ..subproblem };
        self.cheapest(node, &replies, bound, with_reply, &mut |incumbent| {
            best = Some(incumbent.clone());
            adopt(incumbent);
        })?;
        match (self.shard, best) {
            (Some(_), _) => Ok(()),
            (None, Some(Incumbent { tree, cost })) => {
                self.record(&subproblem, node, cost, Some(&tree))
            }
            (None, None) => self.record(&subproblem, node, bound, None),
        }
    }

    /// Finds the best tree that begins with one of `openings`, if it costs less than `bound`.
    pub(super) fn search_openings(
        &self,
        root: Node<'_>,
        openings: &[Guess],
        bound: Cost,
        adopt: Adopt<'_>,
    ) -> Result<(), Stop> {
        self.cheapest(root, openings, bound, |opening| self.subproblem(opening), adopt)
    }

    /// The guesses that may cost less than `bound`, the most promising first. Only canonical
    /// guesses are listed, unless the set is narrowed.
    pub(in crate::engine::search) fn guesses(
        &self,
        node: Node<'_>,
        bound: Cost,
    ) -> Result<Vec<Guess>, Stop> {
        if node.known.lower_bound >= bound {
            return Ok(Vec::new());
        }
        let solver = self.solver;
        let mut guesses = Vec::from_iter(solver.guesses(node, bound)?);
        if !solver.is_narrowed(node.set) {
            let symmetry = Symmetry::of(solver.space, node.set);
            guesses.retain(|guess| symmetry.is_canonical(solver.space.code(guess.code)));
        }
        Ok(guesses)
    }

    /// Whether the journal has entries for parts of `opening`, as it does after a search of that
    /// opening alone.
    pub(super) fn has_parts_of(&self, opening: CodeIndex) -> bool {
        let space = self.solver.space;
        let part =
            |score| Subproblem { score: Some(score), ..self.subproblem(*space.code(opening)) };
        let knows = |journal: &dyn Journal| {
            Score::all(space.rules).any(|score| journal.recall(&part(score)).is_some())
        };
        self.journal.is_some_and(knows)
    }

    /// The subproblem of a whole opening.
    pub(in crate::engine::search) fn subproblem(&self, opening: Code) -> Subproblem {
        let (max_guesses, width) = (self.objective.limit(), self.solver.scope.width);
        Subproblem { max_guesses, width, opening, score: None, reply: None }
    }

    /// Runs branch and bound with each guess as a subproblem. Of guesses with equal costs the first
    /// is adopted, however the threads are scheduled.
    fn cheapest(
        &self,
        node: Node<'_>,
        guesses: &[Guess],
        bound: Cost,
        subproblem: impl Fn(Code) -> Subproblem + Sync,
        adopt: Adopt<'_>,
    ) -> Result<(), Stop> {
        let leader = Mutex::new(Leader { standing: None, adopt });
        let evaluate = |evaluator: &mut GuessEvaluator<'_>, Branch { guess, rank, bound }| {
            let subproblem = subproblem(*self.solver.space.code(guess));
            let search = || evaluator.cost(guess, bound);
            let Some(found) = self.settle(&subproblem, node, bound, search, |_| Ok(guess))? else {
                return Ok(bound);
            };
            let cost = found.cost;
            let mut leader = leader.lock().unwrap_or_else(PoisonError::into_inner);
            if leader.standing.is_none_or(|standing| (cost, rank) < standing) {
                leader.standing = Some((cost, rank));
                (leader.adopt)(found);
            }
            Ok(cost)
        };
        // The guesses are taken in order up to the journal's last tree, so that the threads start
        // from the bound that it gives. Otherwise a resumed run would search again.
        let has_tree = |guess: &Guess| {
            let subproblem = subproblem(*self.solver.space.code(guess.code));
            let entry = self.journal.and_then(|journal| journal.recall(&subproblem));
            entry.is_some_and(|entry| entry.tree.is_some())
        };
        let in_order = guesses.iter().rposition(has_tree).map_or(0, |last| last + 1);
        let sharing = Sharing::After(in_order);
        self.solver
            .branch_and_bound(node, guesses.iter().copied(), bound, sharing, evaluate)
            .map(drop)
    }

    /// The best tree of a subproblem, if it costs less than `bound`.
    ///
    /// If the journal does not have the answer, `cost` is called to search for the least cost, or
    /// else a lower bound of `bound` or more. `guess` then gives the first guess of a tree with
    /// that cost.
    fn settle(
        &self,
        subproblem: &Subproblem,
        node: Node<'_>,
        bound: Cost,
        cost: impl FnOnce() -> Result<Cost, Stop>,
        guess: impl FnOnce(Cost) -> Result<CodeIndex, Stop>,
    ) -> Result<Option<Incumbent>, Stop> {
        self.solver.meter.check()?;
        if let Some(Settled(incumbent)) = self.recall(subproblem, node, bound) {
            return Ok(incumbent);
        }
        if self.shard.is_some_and(|shard| !shard.has(subproblem)) {
            return Ok(None);
        }
        let cost = cost()?;
        let tree = (cost < bound).then(|| self.solver.tree(guess(cost)?, node.set, node.objective));
        let tree = tree.transpose()?;
        self.record(subproblem, node, cost, tree.as_ref())?;
        Ok(tree.map(|tree| Incumbent { tree, cost }))
    }

    /// The journal's result for a subproblem, if that settles it for `bound`. The cost in an entry
    /// with a tree is believed only after the tree has been replayed.
    fn recall(&self, subproblem: &Subproblem, node: Node<'_>, bound: Cost) -> Option<Settled> {
        let journal = self.journal?;
        let entry = journal.recall(subproblem)?;
        let settled = if entry.tree.is_some() {
            let incumbent = self.solver.replay_entry(subproblem, entry, node)?;
            Settled(Some(incumbent).filter(|incumbent| incumbent.cost < bound))
        } else if entry.lower_bound >= bound {
            Settled(None)
        } else {
            return None;
        };
        journal.rely_on(subproblem);
        Some(settled)
    }

    fn record(
        &self,
        subproblem: &Subproblem,
        node: Node<'_>,
        lower_bound: Cost,
        tree: Option<&Tree>,
    ) -> Result<(), Stop> {
        if let Some(journal) = self.journal {
            let rules = self.solver.space.rules;
            let listing = tree.map(|tree| tree.listing(rules, &self.solver.codes(node.set)));
            let tree = listing.transpose().map_err(|_| Fault::TreeMissesTarget)?;
            journal.record(subproblem, &JournalEntry { lower_bound, tree });
        }
        Ok(())
    }
}
