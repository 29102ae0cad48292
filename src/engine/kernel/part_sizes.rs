//! The sizes of the parts into which one guess splits all the codes of a matrix.

use super::{
    BitMatrix, ColourSet, ScoreClass,
    adder::tally,
    backend::{Operation, holes_of},
    matrix::scoring_planes,
    vector::Vector,
};
use crate::engine::board::{Code, MAX_HOLES, Score};

impl BitMatrix {
    /// Each score that `guess` gets from some of the codes, in order, and how many give it.
    pub(crate) fn part_sizes(&self, guess: &Code) -> Vec<(Score, usize)> {
        let mut planes = [0; 2 * MAX_HOLES];
        scoring_planes(self.rules, guess, &mut planes);
        let sizes = self.backend.run(self.rules.holes(), PartSizes { matrix: self, planes });
        let part = |score: Score| {
            let class = ScoreClass::new(score.black(), score.black() + score.white());
            (score, sizes[class.index()] as usize)
        };
        Score::all(self.rules).map(part).filter(|&(_, size)| size > 0).collect()
    }
}

struct PartSizes<'a> {
    matrix: &'a BitMatrix,
    /// The planes that the guess is scored by.
    planes: [u16; 2 * MAX_HOLES],
}

impl Operation for PartSizes<'_> {
    type Output = [u32; ScoreClass::MAX];

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) -> Self::Output {
        let holes = holes_of::<HOLES>(self.matrix.rules.holes());
        let mut sizes = [0; ScoreClass::MAX];
        let mut blacks = [V::zero(); MAX_HOLES + 1];
        let mut matches = [V::zero(); MAX_HOLES + 1];
        for index in self.matrix.all().blocks {
            let block = self.matrix.block(index);
            let in_use = self.matrix.admitted::<V>(block, ColourSet::default());
            tally(block, &self.planes[..holes], &mut blacks);
            tally(block, &self.planes[holes..2 * holes], &mut matches);
            for (matched, lanes) in matches[..=holes].iter().enumerate() {
                for (black, placed) in blacks[..=matched].iter().enumerate() {
                    let members = lanes.and(*placed).and(in_use);
                    sizes[ScoreClass::new(black, matched).index()] += members.store().count();
                }
            }
        }
        sizes
    }
}
