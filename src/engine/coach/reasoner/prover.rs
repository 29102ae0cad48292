//! Finds proofs by forward chaining with one set of arguments.

use super::proof::{Inference, Replay, length, replay, shorten};
use crate::engine::deduction::{
    argument::Argument,
    claims::Knowledge,
    clue_set::{ClueSet, Conclusion},
};

/// The arguments that one search may try: a few tenths of a second.
pub(super) const BUDGET: usize = 4_000_000;
/// The contradictions, of those reached at the same time, that are compared for a short proof.
const MOST_ENDINGS: usize = 4;

pub(super) struct Prover<'a> {
    clue_set: &'a ClueSet,
    arguments: Vec<Argument>,
    work: &'a mut usize,
}

/// The result of forward chaining.
struct Consequences {
    proof: Vec<Inference>,
    known: Knowledge,
    /// The arguments that would end the proof here.
    endings: Vec<Argument>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(clue_set: &'a ClueSet, rows: &[usize], work: &'a mut usize) -> Self {
        Self::with(clue_set, Argument::all(clue_set, rows), work)
    }

    pub(super) fn with(
        clue_set: &'a ClueSet,
        arguments: Vec<Argument>,
        work: &'a mut usize,
    ) -> Self {
        Self { clue_set, arguments, work }
    }

    /// Applies the arguments breadth first, starting from `known`, until an outcome `is_ending`.
    fn follow(
        &mut self,
        mut known: Knowledge,
        is_ending: impl Fn(Conclusion) -> bool,
    ) -> Consequences {
        let clue_set = self.clue_set;
        let mut proof = Vec::new();
        loop {
            *self.work += self.arguments.len();
            let mut endings = Vec::new();
            let mut productive = Vec::new();
            for &argument in &self.arguments {
                match argument.apply(clue_set, known) {
                    outcome if is_ending(outcome) => endings.push(argument),
                    Conclusion::New(news) if !news.is_empty() => productive.push(argument),
                    _ => {}
                }
            }
            if !endings.is_empty() || productive.is_empty() {
                return Consequences { proof, known, endings };
            }
            for argument in productive {
                match argument.apply(clue_set, known) {
                    outcome if is_ending(outcome) => break,
                    // This argument adds nothing now, but is kept: shortening may cut others
                    // instead.
                    Conclusion::New(news) if news.is_empty() => {}
                    Conclusion::New(news) => known = clue_set.grid.learn(known, news),
                    Conclusion::Contradiction => continue,
                }
                proof.push(Inference::argue(argument));
            }
        }
    }

    /// Proofs without a supposition. Any arguments before the last only count repeated symbols.
    pub(super) fn direct(&mut self, known: Knowledge) -> Vec<Vec<Inference>> {
        let clue_set = self.clue_set;
        let expressible = self.clue_set.grid.expressible();
        let has_fact = |news: Knowledge| news.settled().intersects(expressible);
        let found = self
            .follow(known, |outcome| matches!(outcome, Conclusion::New(news) if has_fact(news)));
        let proof = |&argument: &Argument| {
            let stated = replay(clue_set, found.known, [&Inference::argue(argument)]).stated;
            let last = Inference::Argue { argument, wanted: expressible | stated.yes };
            let proof = [&found.proof[..], &[last]].concat();
            shorten(clue_set, known, proof, |replay| has_fact(replay.stated))
        };
        found.endings.iter().map(proof).collect()
    }

    /// Proofs of the `implied` facts, each by supposing the opposite.
    pub(super) fn indirect(&mut self, known: Knowledge, implied: Knowledge) -> Vec<Vec<Inference>> {
        let grid = self.clue_set.grid;
        let proof = |claim| {
            let supposed = implied.about(grid.one(claim)).opposite();
            let refutation = self.refute(grid.learn(known, supposed))?;
            Some(vec![Inference::Suppose { supposed, refutation }])
        };
        grid.each(implied.settled()).filter_map(proof).collect()
    }

    /// A short way from `known` to a contradiction.
    fn refute(&mut self, known: Knowledge) -> Option<Vec<Inference>> {
        if *self.work > BUDGET {
            return None;
        }
        let clue_set = self.clue_set;
        let found = self.follow(known, |outcome| outcome == Conclusion::Contradiction);
        let proof = |&ending: &Argument| {
            let proof = [&found.proof[..], &[Inference::argue(ending)]].concat();
            *self.work += 2 * proof.len() * proof.len();
            shorten(clue_set, known, proof, |replay: &Replay| replay.contradicted)
        };
        found.endings.iter().take(MOST_ENDINGS).map(proof).min_by_key(|proof| length(proof))
    }
}
