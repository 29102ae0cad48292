//! Rules out a guess by bounding the partition count on each of its parts, without using the
//! transposition table.
//!
//! The counting bound assumes that each part has a reply whose partition count is as high as any on
//! the whole set. The colour multisets of the replies give a bound that is several units lower, for
//! the cost of one kernel block, and scoring a few of their anagrams settles it. That rules out
//! nearly all the guesses that survive the one-ply bounds.

use super::{Cost, Solver, Work, assess::Node, lower_bounds::LowerBounds};
use crate::engine::{
    kernel::{BLOCK, BitMatrix, Candidates, Division, ReplyBounds},
    position::listed::CodeIndex,
};

/// Parts smaller than this are skipped. One reply can usually tell all their codes apart, which the
/// counting bound already assumes.
const SMALLEST_PART: u32 = 8;
/// How far each round tries to lower the bound on a part's partition count. The first round asks
/// for little, because the first units need the fewest anagrams to be scored.
const ROUND_SIZES: [u32; 2] = [2, u32::MAX];
/// The entry in `sort_keys` for a part that is too small or has had its turn.
const SKIPPED: u32 = u32::MAX;

/// A cheap first test of the guesses on one set.
pub(super) struct Prefilter<'a> {
    solver: &'a Solver<'a>,
    /// The greatest partition count on the set, and the lower bounds that it gives to the parts.
    partition_count: u32,
    lower_bounds: LowerBounds<'a>,
    lower_bound_by_size: Vec<Cost>,
    /// The set as a bit matrix, so that each guess can split it quickly.
    members: BitMatrix,
    replies: ReplySource<'a>,
    // The remaining fields are buffers that are reused from one guess to the next.
    division: Division,
    sort_keys: Vec<u32>,
    open: Vec<FilteredPart>,
}

/// Where the bounds on the replies' partition counts come from.
enum ReplySource<'a> {
    ByMultiset(Box<ReplyBounds<'a>>),
    /// On a board without multisets, the `guesses` with the greatest partition counts on the set
    /// are scored directly. `rest` bounds all the others.
    Leading {
        guesses: BitMatrix,
        rest: u32,
        set: Candidates,
        part: Candidates,
    },
}

/// One of the parts left by the guess that is being tested.
struct FilteredPart {
    /// The part's index in the split.
    number: usize,
    size: u32,
    /// An upper bound on the partition count of any reply on this part.
    partition_count: u32,
    /// Whether scoring more anagrams would fail to lower `partition_count`.
    is_settled: bool,
}

impl<'a> Prefilter<'a> {
    /// Returns `None` if the set does not fit in one block, or if more than a block of replies tie
    /// for the greatest partition count.
    pub(super) fn new(solver: &'a Solver<'a>, node: Node<'a>) -> Option<Self> {
        let (space, set) = (solver.space, node.set);
        if set.len() > BLOCK {
            return None;
        }
        let candidates = space.candidates(set);
        let replies = match space.multisets() {
            Some(multisets) => {
                solver.meter.spend(Work::partition_counts(
                    set.len(),
                    multisets.matrix.len(),
                    space,
                ));
                ReplySource::ByMultiset(Box::new(ReplyBounds::new(
                    multisets,
                    candidates,
                    space.needless_colours(set),
                )?))
            }
            None => {
                solver.meter.spend(Work::partition_counts(set.len(), space.len(), space));
                let (leading, rest) = space
                    .matrix
                    .partition_counts(&candidates, space.guesses_for(set))
                    .leading_block();
                let guesses = (!leading.is_empty()).then(|| space.matrix_of(&leading))?;
                ReplySource::Leading { guesses, rest, set: candidates, part: Candidates::default() }
            }
        };
        solver.meter.spend(Work::split(set.len() + BLOCK));
        let lower_bounds =
            solver.lower_bounds(node.objective.after_guess(), node.known.partition_count);
        Some(Self {
            solver,
            replies,
            partition_count: node.known.partition_count.into(),
            lower_bounds,
            lower_bound_by_size: Vec::from_iter(
                (0..=set.len() as u32).map(|size| lower_bounds.of_size(size)),
            ),
            members: space.matrix_of(set),
            division: Division::default(),
            sort_keys: Vec::new(),
            open: Vec::new(),
        })
    }

    /// A lower bound on the total cost of the losing parts of `guess`. Work on it stops once it
    /// reaches `enough`.
    pub(super) fn lower_bound(&mut self, guess: CodeIndex, enough: Cost) -> Cost {
        self.solver.meter.spend(Work::split(0));
        self.solver.space.divide(&self.members, guess, &mut self.division);
        let sizes = self.division.split().losing();
        let counted = sizes.iter().map(|&size| self.lower_bound_by_size[size as usize]).sum();
        let lower_bound = self.raise_by_bounds(counted, enough);
        ROUND_SIZES.into_iter().fold(lower_bound, |lower_bound, step| {
            self.raise_by_anagrams(lower_bound, enough, step)
        })
    }

    fn raise_by_bounds(&mut self, mut lower_bound: Cost, enough: Cost) -> Cost {
        let Self { solver, lower_bounds, partition_count, .. } = *self;
        let sizes = self.division.split().losing();
        // The counting bound is weakest for a part whose size is close to the partition count, so
        // those parts go first. Two or three are usually enough, so repeatedly taking the minimum
        // is faster than sorting.
        let sort_key = |(&size, number): (&u32, u32)| {
            if size < SMALLEST_PART {
                SKIPPED
            } else {
                size.abs_diff(partition_count + 1) << u8::BITS | number
            }
        };
        self.sort_keys.clear();
        self.sort_keys.extend(sizes.iter().zip(0..sizes.len() as u32).map(sort_key));
        self.open.clear();
        while lower_bound < enough
            && let Some(next) =
                self.sort_keys.iter().copied().min().filter(|&sort_key| sort_key != SKIPPED)
        {
            let number = usize::from(next as u8);
            self.sort_keys[number] = SKIPPED;
            let size = sizes[number];
            let subset = self.division.part(number);
            solver.meter.spend(Work::partition_counts(size as usize, BLOCK, solver.space));
            let bound = match &mut self.replies {
                ReplySource::ByMultiset(replies) => replies.bound(subset).min(partition_count),
                ReplySource::Leading { guesses, rest, set, part } => {
                    set.pick_subset(solver.space.rules, subset, part);
                    let at_most = partition_count.min(size + 1);
                    guesses.max_partition_count(part, guesses.all(), at_most.min(*rest)..=at_most)
                }
            };
            lower_bound += lower_bounds.of_partition_count(size, bound)
                - lower_bounds.of_partition_count(size, partition_count);
            self.open.push(FilteredPart {
                number,
                size,
                partition_count: bound,
                is_settled: false,
            });
        }
        lower_bound
    }

    fn raise_by_anagrams(&mut self, mut lower_bound: Cost, enough: Cost, step: u32) -> Cost {
        let Self { solver, lower_bounds, .. } = *self;
        let ReplySource::ByMultiset(replies) = &mut self.replies else { return lower_bound };
        for part in self.open.iter_mut().filter(|part| !part.is_settled) {
            if lower_bound >= enough {
                break;
            }
            let missing = u32::try_from(enough - lower_bound).unwrap_or(u32::MAX);
            let hoped_for = part.partition_count.saturating_sub(step.min(missing)).max(1);
            // Gathering a block takes about as long as scoring it.
            let block = Work::partition_counts(part.size as usize, 2 * BLOCK, solver.space);
            let (subset, wanted) =
                (self.division.part(part.number), hoped_for..=part.partition_count);
            let partition_count = replies.tighten(subset, wanted, || solver.meter.spend(block));
            lower_bound += lower_bounds.of_partition_count(part.size, partition_count)
                - lower_bounds.of_partition_count(part.size, part.partition_count);
            (part.partition_count, part.is_settled) =
                (partition_count, partition_count > hoped_for);
        }
        lower_bound
    }
}
