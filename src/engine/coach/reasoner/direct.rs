//! Chooses the next direct argument of an explanation, and the supposition to take when there is
//! none.

use std::cmp::Reverse;

use super::{
    difficulty::{difficulty, lines_read, reading},
    proof::{Inference, Proof, after, facts, length, trim},
    prover::Prover,
    search::{LONGEST_PROOF, MOST_SUBSETS},
};
use crate::engine::deduction::{
    argument::{Argument, subsets},
    claims::{ClaimKind, Claims, Knowledge},
    clue_set::{ClueSet, Conclusion},
};

/// How many candidate suppositions are followed up, to see whether another would be needed.
const MOST_COMPARED: usize = 8;
/// The [`reading`] that needing another supposition is taken to cost.
const ANOTHER_SUPPOSITION: usize = 4;
/// How much more [`reading`] a major fact may take than a minor one.
const MOST_WORTH: usize = 4;
/// Refutations are first sought among the arguments of at most so many lines.
const EASY_LINES: usize = 3;

/// The most [`reading`] of a chain of arguments, or of a supposition while several codes fit.
pub(super) const MOST_READING: usize = 7;
/// While several codes fit, a fact is not worth an argument of more [`difficulty`] than this.
const MOST_DIFFICULTY: usize = 7;

/// The ways to choose the next argument. No one of them always gives the shortest explanation.
#[derive(Clone, Copy)]
pub(super) enum Priority {
    Easiest,
    /// The argument that shows most, among those of at most this [`difficulty`]. An argument of
    /// difficulty 0 still comes first.
    MostTelling(usize),
    /// As for `MostTelling`, but counting first the facts about places.
    PlacesFirst(usize),
}

pub(super) const PRIORITIES: [Priority; 5] = [
    Priority::Easiest,
    Priority::MostTelling(5),
    Priority::MostTelling(7),
    Priority::PlacesFirst(5),
    Priority::PlacesFirst(7),
];

/// The arguments that need no supposition.
pub(super) struct DirectArguments<'a> {
    clue_set: &'a ClueSet,
    pub(super) goal: Knowledge,
    /// Each row alone, and then the pairs of rows.
    groups: [Vec<Vec<usize>>; 2],
    /// Each argument with its [`difficulty`], the easiest first.
    arguments: Vec<(usize, Argument)>,
    pub(super) priority: Priority,
    /// Whether the goal is worth arguments that are hard to follow, and chains of them.
    allows_hard: bool,
}

impl<'a> DirectArguments<'a> {
    pub(super) fn new(
        clue_set: &'a ClueSet,
        rows: &[usize],
        goal: Knowledge,
        allows_hard: bool,
    ) -> Self {
        let groups: [Vec<_>; 2] =
            [1, 2].map(|size| subsets(rows, size).take(MOST_SUBSETS).collect());
        let mut arguments = Argument::tried_everywhere(clue_set);
        for group in [Vec::new()].iter().chain(groups.iter().flatten()) {
            let all = Argument::all(clue_set, group)
                .into_iter()
                .chain(Argument::shortcuts(clue_set, group));
            arguments.extend(all.filter(|argument| argument.rows().count() == group.len()));
        }
        let mut arguments: Vec<_> =
            arguments.into_iter().map(|it| (difficulty(clue_set, it), it)).collect();
        arguments.retain(|&(difficulty, _)| allows_hard || difficulty <= MOST_DIFFICULTY);
        arguments.sort_by_key(|&(difficulty, _)| difficulty);
        Self { clue_set, goal, groups, arguments, priority: Priority::Easiest, allows_hard }
    }

    /// Applies direct arguments from `known` towards the goal, and the next of the `hard` proofs
    /// only when none applies. Returns the proofs, and what is known after them.
    pub(super) fn follow(&self, mut known: Knowledge, hard: &[Proof]) -> (Vec<Proof>, Knowledge) {
        let mut proofs = Vec::new();
        let mut hard = hard.iter();
        while !self.goal.minus(known).is_empty() {
            let tells =
                |proof: &&Proof| !facts(self.clue_set, known, proof).minus(known).is_empty();
            let Some(proof) = self.next_argument(known).or_else(|| hard.find(tells).cloned())
            else {
                break;
            };
            known = after(self.clue_set, known, &proof);
            proofs.push(proof);
        }
        (proofs, known)
    }

    /// The shortest proof by contradiction of an `implied` fact. One after which direct arguments
    /// reach the goal is preferred.
    pub(super) fn supposition(
        &self,
        known: Knowledge,
        implied: Knowledge,
        most_reading: usize,
    ) -> Option<Proof> {
        let clue_set = self.clue_set;
        let all: Vec<_> = self.arguments.iter().map(|&(_, argument)| argument).collect();
        let easy = all.iter().copied().filter(|&it| lines_read(it) <= EASY_LINES).collect();
        let refute = |arguments| Prover::with(clue_set, arguments, &mut 0).indirect(known, implied);
        let mut proofs: Vec<_> = [easy, all].into_iter().flat_map(refute).collect();
        proofs.retain(|proof| length(proof) <= LONGEST_PROOF && reading(proof) <= most_reading);
        proofs.sort_by_cached_key(|proof| {
            reading(proof) + MOST_WORTH - facts(clue_set, known, proof).worth().min(MOST_WORTH)
        });
        let whole = |proof: &Proof| {
            let is_last =
                self.goal.minus(self.follow(after(clue_set, known, proof), &[]).1).is_empty();
            reading(proof) + if is_last { 0 } else { ANOTHER_SUPPOSITION }
        };
        let mut best = proofs.into_iter().take(MOST_COMPARED).min_by_key(whole)?;
        trim(clue_set, known, &mut best, &|_| true);
        Some(best)
    }

    /// The easiest argument that shows a new fact, and of those the one that shows most.
    fn next_argument(&self, known: Knowledge) -> Option<Proof> {
        let grid = self.clue_set.grid;
        // Once each place has one symbol left, all that remains is to say so.
        let is_solved =
            (0..grid.rules.holes()).all(|place| (grid.in_place(place) - known.no).len() == 1);
        let worth = |argument: Argument| {
            let Conclusion::New(news) = argument.apply(self.clue_set, known) else { return 0 };
            let news = news.about(grid.expressible());
            match self.priority {
                _ if is_solved => news.yes.only(ClaimKind::Places).len(),
                Priority::PlacesFirst(_) => {
                    news.worth() + 8 * news.settled().only(ClaimKind::Places).len()
                }
                Priority::Easiest | Priority::MostTelling(_) => news.worth(),
            }
        };
        let together = match self.priority {
            Priority::MostTelling(difficulty) | Priority::PlacesFirst(difficulty) if !is_solved => {
                difficulty
            }
            _ => 0,
        };
        // The arguments are sorted by difficulty, and those in one group compete on worth.
        let is_same_group = |&(one, _): &(usize, Argument), &(next, _): &(usize, Argument)| {
            one == next || (one > 0 && next <= together)
        };
        let best = self.arguments.chunk_by(is_same_group).find_map(|alike| {
            let worths = alike.iter().map(|&(_, argument)| (worth(argument), argument));
            worths.filter(|&(worth, _)| worth > 0).min_by_key(|&(worth, _)| Reverse(worth))
        });
        best.map(|(_, argument)| vec![self.one_point_of(argument, known)])
            .or_else(|| self.chain(known))
    }

    /// A row's wrong places show different things for different reasons, which are told apart.
    fn one_point_of(&self, argument: Argument, known: Knowledge) -> Inference {
        let (Argument::NoMoreMisplaced { .. }, Conclusion::New(news)) =
            (argument, argument.apply(self.clue_set, known))
        else {
            return Inference::argue(argument);
        };
        let points = [news.yes, news.major().no & self.clue_set.grid.expressible(), Claims::ANY];
        let wanted = points.into_iter().find(|claims| !claims.is_empty()).unwrap_or(Claims::ANY);
        Inference::Argue { argument, wanted }
    }

    /// With repeats, a count of copies may have to lead up to an argument.
    fn chain(&self, known: Knowledge) -> Option<Proof> {
        let clue_set = self.clue_set;
        let shortest = |groups: &Vec<Vec<usize>>| {
            let chains =
                groups.iter().flat_map(|group| Prover::new(clue_set, group, &mut 0).direct(known));
            chains.min_by_key(|proof| reading(proof)).filter(|proof| reading(proof) <= MOST_READING)
        };
        let mut chain = self
            .groups
            .iter()
            .filter(|_| self.allows_hard && !clue_set.grid.rules.is_distinct())
            .find_map(shortest)?;
        let shown = facts(clue_set, known, &chain);
        trim(clue_set, known, &mut chain, &|it| shown.minus(it.stated).is_empty());
        Some(chain)
    }
}
