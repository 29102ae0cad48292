//! Quick proofs that no code fits, by solving relaxations of the constraints.
//!
//! A few clues on a huge board leave billions of colour multisets, and the search tree would refute
//! the same blacks under each of them. So this module checks whether the blacks alone can be
//! satisfied, and whether the matches alone can. Each check is a dynamic program over partial sums.
//! Equal sums are merged, which makes it cheap when the clues are few.

use std::collections::BTreeSet;

use crate::engine::{board::Rules, position::large::Constraint};

/// The most partial sums to follow before giving up.
const SUMS_LIMIT: usize = 5000;

/// A number of blacks, or of matches, for each constraint.
type Demand = Vec<u8>;

/// Returns true only if no code fits. A false result proves nothing.
pub(in crate::engine::position::large) fn refutes(
    rules: Rules,
    constraints: &[Constraint],
) -> bool {
    let tally = |amount: &dyn Fn(&Constraint) -> u8| constraints.iter().map(amount).collect();
    let blacks = (0..rules.holes()).map(|place| {
        let hits = |colour| tally(&|each| u8::from(each.pattern[place] == Some(colour)));
        (0..rules.colours() as u8).map(hits).collect()
    });
    // An extra entry counts the holes that the colours fill, which must add up to all of them.
    let with_holes = |tally: Demand, holes: u8| [tally, vec![holes]].concat();
    let most_copies = if rules.is_distinct() { 1 } else { rules.holes() as u8 };
    let matches = (0..rules.colours()).map(|colour| {
        let gains = |copies| {
            with_holes(
                tally(&|each| each.matches.map_or(0, |_| each.copies[colour].min(copies))),
                copies,
            )
        };
        (0..=most_copies).map(gains).collect()
    });
    cannot_sum(blacks.collect(), tally(&|each| each.black))
        || cannot_sum(
            matches.collect(),
            with_holes(tally(&|each| each.matches.unwrap_or(0)), rules.holes() as u8),
        )
}

/// Returns true only if no choice of one vector from each of `steps` adds up to `goal`.
fn cannot_sum(steps: Vec<BTreeSet<Demand>>, goal: Demand) -> bool {
    let most = |step: &BTreeSet<Demand>, i: usize| step.iter().map(|tally| tally[i]).max();
    let mut remainders = BTreeSet::from([goal.clone()]);
    for (index, step) in steps.iter().enumerate() {
        let later = |i| steps[index + 1..].iter().filter_map(move |step| most(step, i));
        let attainable: Demand =
            (0..goal.len()).map(|i| later(i).fold(0, u8::saturating_add)).collect();
        let after = |missing: &Demand, gain: &Demand| -> Option<Demand> {
            let left =
                |i: usize| missing[i].checked_sub(gain[i]).filter(|&left| left <= attainable[i]);
            (0..goal.len()).map(left).collect()
        };
        remainders = (remainders.iter())
            .flat_map(|missing| step.iter().filter_map(|gain| after(missing, gain)))
            .collect();
        if remainders.len() > SUMS_LIMIT {
            return false;
        }
    }
    remainders.is_empty()
}
