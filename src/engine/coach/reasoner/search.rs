//! Finding the simplest proof of a new fact.

use std::cmp::Reverse;

use super::{
    oracle::Oracle,
    proof::{Inference, length, replay, rows, trim},
    prover::{BUDGET, Prover},
};
use crate::engine::{
    board::{CancelToken, Error},
    deduction::{argument::subsets, claims::Knowledge, clue_set::ClueSet},
};

/// The greatest [`length`] of a proof that is still easy to follow.
pub(super) const LONGEST_PROOF: usize = 6;

/// The sets of rows of one size that are tried. Only a long game has more.
pub(super) const MOST_SUBSETS: usize = 300;

pub(super) struct ProofSearch<'a, 'b> {
    pub(super) clue_set: &'a ClueSet,
    pub(super) oracle: &'a mut Oracle<'b>,
    /// The rows to choose from.
    pub(super) rows: &'a [usize],
    pub(super) known: Knowledge,
    /// How many arguments the last search tried.
    pub(super) work: usize,
    pub(super) token: &'a CancelToken,
}

impl ProofSearch<'_, '_> {
    /// A proof from as few rows as will do, and at most `most_rows`.
    pub(super) fn simplest(&mut self, most_rows: usize) -> Result<Option<Vec<Inference>>, Error> {
        self.work = 0;
        let clue_set = self.clue_set;
        let known = self.known;
        for size in 0..=most_rows.min(LONGEST_PROOF - 1) {
            let groups = Vec::from_iter(subsets(self.rows, size).take(MOST_SUBSETS));
            let mut proofs = Vec::new();
            for group in groups.iter().filter(|_| size <= 3) {
                proofs.extend(Prover::new(clue_set, group, &mut self.work).direct(known));
            }
            // No supposition is as easy to follow as a short argument without one.
            let is_settled = proofs.iter().any(|proof| proof.len() <= 2);
            for group in groups.iter().filter(|_| !is_settled) {
                self.token.check()?;
                if self.work > BUDGET {
                    break;
                }
                self.work += self.oracle.work();
                let implied = self.oracle.implied(known, group).unwrap_or_default();
                if !implied.is_empty() {
                    proofs.extend(
                        Prover::new(clue_set, group, &mut self.work).indirect(known, implied),
                    );
                }
            }
            proofs.retain(|proof| length(proof) <= LONGEST_PROOF);
            if let Some(mut best) = proofs.into_iter().min_by_key(|proof| self.rank(proof)) {
                let facts =
                    replay(clue_set, known, &best).stated.about(clue_set.grid.expressible());
                trim(clue_set, known, &mut best, &|it| facts.minus(it.stated).is_empty());
                return Ok(Some(best));
            }
        }
        Ok(None)
    }

    /// Lower is better: few rows, then short, though a major fact is worth a few more sentences.
    fn rank(&self, proof: &[Inference]) -> impl Ord + use<> {
        let news = replay(self.clue_set, self.known, proof).stated;
        let worth = news.about(self.clue_set.grid.expressible()).worth();
        (rows(proof).len(), (length(proof) + 4) - worth.min(4), Reverse(worth))
    }
}
