//! One guess against every code of a panel.

use super::{
    Class, ColourSet, Panel,
    adder::tally,
    backend::{Job, holes_of},
    panel::name_planes,
    vector::Vector,
};
use crate::engine::{Code, MAX_HOLES};

impl Panel {
    /// How many of the panel's codes give `guess` each score, by [`Class`]; the win comes last.
    pub(crate) fn split(&self, guess: Code) -> Vec<u32> {
        self.backend.run(self.rules.holes(), Split { panel: self, guess })
    }
}

struct Split<'a> {
    panel: &'a Panel,
    guess: Code,
}

impl Job for Split<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) -> Vec<u32> {
        let holes = holes_of::<HOLES>(self.panel.rules.holes());
        let mut named = [0; 2 * MAX_HOLES];
        name_planes(self.panel.rules, &self.guess, &mut named);
        let mut sizes = vec![0; Class::count(holes)];
        let (mut blacks, mut matches) = ([V::zero(); MAX_HOLES + 1], [V::zero(); MAX_HOLES + 1]);
        for index in self.panel.all().blocks {
            let block = self.panel.block(index);
            let used = self.panel.admitted::<V>(block, ColourSet::default());
            tally(block, &named[..holes], &mut blacks);
            tally(block, &named[holes..2 * holes], &mut matches);
            for (matched, lanes) in matches[..=holes].iter().enumerate() {
                let lanes = lanes.and(used);
                if lanes.is_zero() {
                    continue;
                }
                for (black, placed) in blacks[..=matched].iter().enumerate() {
                    for word in lanes.and(*placed).store().0 {
                        sizes[Class::new(black, matched).index()] += word.count_ones();
                    }
                }
            }
        }
        sizes
    }
}
