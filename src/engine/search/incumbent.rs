//! The incumbent (the best tree found so far), and the checks that a tree costs what is claimed.

use super::{
    Cost, Fault, IMPOSSIBLE, JournalEntry, Objective, Solver, Stop, Subproblem, assess::Node,
};
use crate::engine::{
    board::Code,
    position::listed::CodeIndex,
    tree::{Report, Tree},
};

/// The best tree so far for some codes, with the cost that the search has worked out for it.
#[derive(Clone)]
pub(super) struct Incumbent {
    pub(super) tree: Tree,
    pub(super) cost: Cost,
}

impl Solver<'_> {
    pub(super) fn codes(&self, set: &[CodeIndex]) -> Vec<Code> {
        set.iter().map(|&code| *self.space.code(code)).collect()
    }

    /// Plays the tree against every code of `set`, by the board's own scorer and not the kernel.
    pub(super) fn replay(&self, tree: &Tree, set: &[CodeIndex]) -> Result<Report, Stop> {
        Report::replay(tree, &self.codes(set), false).map_err(|_| Fault::TreeMissesTarget.into())
    }

    /// Replays an incumbent and returns its games. Fails if they do not add up to its claimed cost.
    pub(super) fn verify(
        &self,
        incumbent: &Incumbent,
        set: &[CodeIndex],
        objective: Objective<'_>,
    ) -> Result<Report, Stop> {
        let report = self.replay(&incumbent.tree, set)?;
        if objective.cost(&report) != incumbent.cost {
            return Err(Fault::TreeHasAnotherCost.into());
        }
        Ok(report)
    }

    /// The tree in a journal's entry for `node`. Returns `None` unless it solves the subproblem,
    /// uses only guesses that the search allows, and costs what the entry says.
    pub(super) fn replay_entry(
        &self,
        subproblem: &Subproblem,
        entry: &JournalEntry,
        node: Node<'_>,
    ) -> Option<Incumbent> {
        let targets = self.codes(node.set);
        let tree = Tree::from_listing(self.space.rules, &targets, entry.tree.as_ref()?).ok()?;
        let begins_right = subproblem.first_guess().is_none_or(|guess| guess == tree.guess);
        // Each guess other than a probe finds one target, so any extra guesses are probes.
        let has_probe = tree.guess_count() > targets.len();
        let incumbent = Incumbent { tree, cost: entry.lower_bound };
        let is_sound = begins_right
            && !(self.candidates_only && has_probe)
            && incumbent.cost < IMPOSSIBLE
            && self.verify(&incumbent, node.set, node.objective).is_ok();
        is_sound.then_some(incumbent)
    }
}
