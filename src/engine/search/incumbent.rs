//! Holding a tree to the cost that the search claims for it.

use super::{Cost, Fault, Objective, Solver, Stop};
use crate::engine::{
    board::Code,
    position::listed::CodeIndex,
    tree::{Report, Tree},
};

/// A tree, with the cost that the search has worked out for it.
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

    /// The games of a plan, if they bear out its cost.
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
}
