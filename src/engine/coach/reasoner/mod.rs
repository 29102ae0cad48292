//! Reasoning about the rows as a person does, in steps that each give a reason and add facts.
//!
//! [`proof`] defines proofs, and [`search`] finds the simplest proof of a new fact.
//! [`plan`] chooses the proofs of an explanation, [`premises`] cuts them down to what is used, and
//! [`wording`] puts them into English. docs/coach.md describes the whole.

mod difficulty;
mod direct;
mod generator;
mod oracle;
mod plan;
mod premises;
mod proof;
mod prover;
mod puzzle;
mod search;
#[cfg(test)]
mod tests;
mod wording;

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use direct::{PRIORITIES, Priority};
use oracle::{Oracle, TargetIndex};
use premises::{CitedSentence, Source};
use proof::Sentence;
pub(crate) use puzzle::Puzzle;
use search::ProofSearch;

use crate::engine::{
    board::{CancelToken, Clue, Code, Error, Rules},
    deduction::{
        Fact,
        argument::Argument,
        claims::{ClaimKind, Knowledge},
        clue_set::ClueSet,
    },
    notation::Alphabet,
};

/// The most codes that the closing step lists.
const FEW_CODES: usize = 8;
/// The most words to spend on reasons where the codes are then listed.
const WORDS_BEFORE_A_LIST: usize = 125;
/// The most steps that lead up to a hint's conclusion, its own included.
const LONGEST_HINT: usize = 3;

/// Facts that follow from the board's rules, the rows named and the facts of earlier steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    clue_set: Arc<ClueSet>,
    rows: Vec<usize>,
    reason: Reason,
    stated: Knowledge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    Argued(Vec<CitedSentence>),
    /// The last resort where few codes fit, with those codes.
    ListedCodes(Vec<Code>),
    /// The last resort where many codes fit, with all the facts that they share.
    TriedEveryCode(Knowledge),
}

impl Step {
    /// The rows that the step uses, counted from 0 and in order.
    pub(crate) fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub(crate) fn facts(&self) -> Vec<Fact> {
        self.clue_set.grid.facts(self.stated)
    }

    /// The earlier steps that it cites, counted from 0.
    pub(crate) fn cited(&self) -> Vec<usize> {
        let premises = self.lines().iter().flat_map(|line| &line.premises);
        let steps = premises
            .filter_map(|it| if let Source::Step(step) = it.source { Some(step) } else { None });
        BTreeSet::from_iter(steps).into_iter().collect()
    }

    /// The reason and the facts, in the player's own symbols. A supposition takes several lines.
    pub(crate) fn text(&self, alphabet: &Alphabet) -> String {
        wording::tell(self, alphabet)
    }

    /// The facts alone, as a clause: `7 and 8 are out`.
    pub(crate) fn conclusion(&self, alphabet: &Alphabet) -> String {
        wording::conclusion(self, alphabet)
    }

    /// Whether this is the closing step, which has the facts that are not worth a reason each.
    pub(crate) fn is_last_resort(&self) -> bool {
        !matches!(self.reason, Reason::Argued(_))
    }

    fn lines(&self) -> &[CitedSentence] {
        if let Reason::Argued(lines) = &self.reason { lines } else { &[] }
    }

    /// Greater is more useful as a hint: a place before a symbol that is in, before one that is
    /// out, and any of these before what one row says outright.
    fn usefulness(&self) -> impl Ord + use<> {
        let major = self.stated.major();
        let restates_row = self.rows.len() == 1
            && self.lines().iter().all(|line| line.premises.is_empty())
            && self.lines().len() == 1;
        (
            !self.is_last_resort(),
            !major.is_empty(),
            !restates_row,
            !major.yes.only(ClaimKind::Places).is_empty(),
            !major.yes.is_empty(),
            major.worth(),
        )
    }
}

/// The steps from nothing to all that `clues` prove. Where one code fits, they fix every place.
pub(crate) fn explain(
    rules: Rules,
    clues: &[Clue],
    token: &CancelToken,
) -> Result<Vec<Step>, Error> {
    reason(rules, clues, &[], &PRIORITIES, token)
}

/// The most useful step within reach of someone who has noted `facts`, after the steps that it
/// cites. Facts that the clues do not prove are ignored, and no step tells what is true of every
/// code.
pub(crate) fn hint_steps(
    rules: Rules,
    clues: &[Clue],
    facts: &[Fact],
    token: &CancelToken,
) -> Result<Vec<Step>, Error> {
    let facts: Vec<_> = Fact::of_every_code(rules).chain(facts.iter().copied()).collect();
    let steps = reason(rules, clues, &facts, &[Priority::Easiest], token)?;
    let mut needs: Vec<BTreeSet<usize>> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let earlier = step.cited().into_iter().flat_map(|cited| needs[cited].clone());
        needs.push(earlier.chain([index]).collect());
    }
    let within_reach = (0..steps.len()).rev().filter(|&index| needs[index].len() <= LONGEST_HINT);
    let Some(best) = within_reach.max_by_key(|&index| steps[index].usefulness()) else {
        return Ok(Vec::new());
    };
    let chosen: Vec<_> = needs[best].iter().copied().collect();
    let renumbered = |&index: &usize| {
        let mut step = steps[index].clone();
        if let Reason::Argued(lines) = &mut step.reason {
            lines.iter_mut().for_each(|line| premises::renumber(&mut line.premises, &chosen));
        }
        step
    };
    Ok(chosen.iter().map(renumbered).collect())
}

/// The steps that go on from the `facts`, by whichever of the `priorities` takes fewest words.
fn reason(
    rules: Rules,
    clues: &[Clue],
    facts: &[Fact],
    priorities: &[Priority],
    token: &CancelToken,
) -> Result<Vec<Step>, Error> {
    let targets = TargetIndex::new(rules, "the reasoner")?;
    let clue_set = ClueSet::new(rules, clues);
    let grid = targets.grid;
    let fitting = clue_set.rows.iter().map(|row| token.check().map(|()| targets.fitting(row)));
    let fitting = fitting.collect::<Result<Vec<_>, _>>()?;
    let mut oracle = Oracle::new(&targets, fitting.iter().collect());

    let mut seen = HashSet::new();
    let rows: Vec<_> = (0..clues.len()).filter(|&row| seen.insert(clues[row])).collect();
    let implied = oracle.implied(Knowledge::default(), &rows).ok_or(Error::Inconsistent)?;
    let noted = grid.knowledge(facts.iter().copied());
    let given = Knowledge { yes: noted.yes & implied.yes, no: noted.no & implied.no };
    let start = grid.learn(Knowledge::default(), given);
    let all_facts = plan::goal_of(&clue_set, implied);
    // A list of the codes shows at a glance where each symbol cannot be.
    let codes = oracle.codes_left(FEW_CODES);
    let goal = if codes.is_some() { all_facts.major() } else { all_facts };

    let search = ProofSearch {
        clue_set: &clue_set,
        oracle: &mut oracle,
        rows: &rows,
        known: start,
        work: 0,
        token,
    };
    let (ways, reached) = plan::proofs(search, goal, priorities)?;
    let steps_of = |proofs| premises::steps(clue_set.clone(), given, reached, proofs);
    let mut steps =
        ways.into_iter().map(steps_of).min_by_key(|steps| reading_cost(steps)).unwrap_or_default();
    if codes.as_ref().is_some_and(|codes| codes.len() > 1) {
        trim_before_list(&mut steps);
    }
    let known = steps.iter().fold(start, |known, step| grid.learn(known, step.stated));
    let rest = all_facts.minus(known);
    if !rest.is_empty() {
        let reason = codes.map_or(Reason::TriedEveryCode(implied), Reason::ListedCodes);
        steps.push(Step { clue_set: Arc::new(clue_set), rows, reason, stated: rest });
    }
    Ok(steps)
}

/// Drops the last steps where a list of the codes shows the same in far fewer words.
fn trim_before_list(steps: &mut Vec<Step>) {
    while words_in(steps) > WORDS_BEFORE_A_LIST
        || steps.last().is_some_and(|it| it.stated.major().is_empty())
    {
        steps.pop();
    }
}

fn words_in(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.text(&Alphabet::Standard).split_whitespace().count()).sum()
}

/// The words of `steps`, and more for each argument that readers find hard to follow.
fn reading_cost(steps: &[Step]) -> usize {
    const HARD_ARGUMENT: usize = 25;
    let is_hard = |line: &&CitedSentence| {
        matches!(line.link, Sentence::Argued { argument: Argument::AllMisplaced { .. }, .. })
    };
    words_in(steps) + HARD_ARGUMENT * steps.iter().flat_map(Step::lines).filter(is_hard).count()
}
