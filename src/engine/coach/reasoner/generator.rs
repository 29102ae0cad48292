//! Making a puzzle: random rows, cut down until none can be spared, and kept if the grade is right.
//!
//! Effort is counted in work and nothing depends on a hash, so a seed gives the same puzzles on
//! every machine.

use std::collections::BTreeMap;

use super::{
    Puzzle,
    oracle::{Oracle, TargetIndex, TargetSet},
    plan::goal_of,
    proof::{self, Inference, after},
    search::ProofSearch,
};
use crate::engine::{
    board::{CancelToken, Clue, Code, Error, Rules, Score, SeededRng},
    deduction::{
        Grade,
        argument::subsets,
        claims::{ClaimKind, Knowledge},
        clue_set::{ClueClaims, ClueSet},
    },
};

/// The most rows in a puzzle.
pub(super) const MOST_ROWS: usize = 12;
/// The size of the pool of rows that several tries share, all scored against the same answer.
const POOL: usize = 32;
const TRIES_PER_POOL: usize = 20;
/// The work, in arguments tried, after which a board is taken to have no such puzzle.
const BUDGET: usize = 60_000_000;

pub(super) struct Generator<'a> {
    pub(super) targets: &'a TargetIndex,
    pub(super) grade: Grade,
    pub(super) rng: SeededRng,
    pub(super) work: usize,
    pub(super) token: &'a CancelToken,
}

/// A row that a puzzle may use.
struct PoolRow {
    clue: Clue,
    fitting: TargetSet,
}

impl Generator<'_> {
    /// A puzzle, with another answer than the `earlier` ones if that is easily had.
    pub(super) fn next(&mut self, earlier: &[Puzzle]) -> Result<Option<Puzzle>, Error> {
        let targets = self.targets;
        let grade = self.grade;
        let rules = self.targets.grid.rules;
        let is_new = |code: &Code| earlier.iter().all(|puzzle| puzzle.answer != *code);
        self.work = 0;
        while self.work < BUDGET {
            let answer = (0..20).map(|_| self.rng.code(rules)).find(is_new);
            let answer = answer.unwrap_or_else(|| self.rng.code(rules));
            let pool = pool(targets, answer, &mut self.rng, self.token)?;
            let mut rows = Vec::from_iter(&pool);
            self.work += 50_000 + POOL * rules.holes() * targets.work();
            for _ in 0..TRIES_PER_POOL {
                self.token.check()?;
                self.rng.shuffle(&mut rows);
                self.work += 10 * targets.work();
                let Some(rows) = minimal_rows(targets, &rows) else { break };
                if (1..=MOST_ROWS).contains(&rows.len())
                    && self.work < BUDGET
                    && self.least_grade(&rows) == grade
                    && self.can_be_explained(&rows)?
                {
                    let clues = rows.iter().map(|row| row.clue).collect();
                    return Ok(Some(Puzzle { rules, grade, clues, answer }));
                }
            }
        }
        Ok(None)
    }

    /// The grade by brute force, which draws every conclusion from each set of rows. So no puzzle
    /// counts as harder only because the reasoner lacks an argument.
    fn least_grade(&mut self, rows: &[&PoolRow]) -> Grade {
        let mut oracle = oracle(self.targets, rows);
        let mut known = Knowledge::default();
        let indices = Vec::from_iter(0..rows.len());
        let wanted = self.grade;
        let mut suffices = |grade: Grade| loop {
            let before = known;
            for group in subsets(&indices, grade.most_rows()) {
                self.work += oracle.work();
                known = known.and(oracle.implied(known, &group).unwrap_or_default());
            }
            if known == before {
                return is_solved(self.targets.grid.rules, known);
            }
        };
        let mut easier = [Grade::Easy, Grade::Medium].into_iter().filter(|&it| it <= wanted);
        easier.find(|&grade| suffices(grade)).unwrap_or(Grade::Hard)
    }

    /// Whether the answer can be reached by short steps within the grade, few of them suppositions.
    fn can_be_explained(&mut self, rows: &[&PoolRow]) -> Result<bool, Error> {
        let grid = self.targets.grid;
        let token = self.token;
        let clue_set = &ClueSet::new(grid.rules, &Vec::from_iter(rows.iter().map(|row| row.clue)));
        let oracle = &mut oracle(self.targets, rows);
        let rows = &Vec::from_iter(0..rows.len());
        let start = grid.learn(Knowledge::default(), Knowledge::default());
        let mut search = ProofSearch { clue_set, oracle, rows, known: start, work: 0, token };
        let most = self.most_suppositions();
        let mut proofs = Vec::new();
        // Some suppositions will turn out to be detours, but seldom more than half.
        while suppositions(&proofs) <= 2 * most && !is_solved(grid.rules, search.known) {
            let proof = search.simplest(self.grade.most_rows())?;
            self.work += search.work;
            let Some(proof) = proof else { break };
            search.known = after(clue_set, search.known, &proof);
            proofs.push(proof);
        }
        Ok(is_solved(grid.rules, search.known)
            && suppositions(&without_detours(clue_set, start, search.known, proofs)) <= most)
    }

    /// The most suppositions in a solution. The limit is lifted on boards whose puzzles all need
    /// many.
    fn most_suppositions(&self) -> usize {
        match self.grade {
            _ if self.work > BUDGET / 4 => 20,
            Grade::Easy => 0,
            Grade::Medium => 2,
            Grade::Hard => 4,
        }
    }
}

fn suppositions(proofs: &[Vec<Inference>]) -> usize {
    proofs.iter().filter(|proof| matches!(proof[..], [Inference::Suppose { .. }])).count()
}

fn oracle<'a>(targets: &'a TargetIndex, rows: &[&'a PoolRow]) -> Oracle<'a> {
    Oracle::new(targets, rows.iter().map(|row| &row.fitting).collect())
}

fn is_solved(rules: Rules, known: Knowledge) -> bool {
    known.yes.only(ClaimKind::Places).len() == rules.holes()
}

/// Random guesses that miss. No score takes more than a third of the stock, or a board with many
/// colours would have hardly any row but those that score nothing.
fn pool(
    targets: &TargetIndex,
    answer: Code,
    rng: &mut SeededRng,
    token: &CancelToken,
) -> Result<Vec<PoolRow>, Error> {
    let grid = targets.grid;
    let rules = targets.grid.rules;
    let mut pool = Vec::<PoolRow>::new();
    let mut counts = BTreeMap::<Score, usize>::new();
    for _ in 0..20 * POOL {
        let clue = rules.clue(rng.code(rules.for_guesses()), answer);
        let count = counts.entry(clue.score).or_default();
        let is_new = pool.iter().all(|row| row.clue != clue);
        if pool.len() < POOL && *count <= POOL / 3 && is_new && !clue.is_win() {
            token.check()?;
            *count += 1;
            pool.push(PoolRow { clue, fitting: targets.fitting(&ClueClaims::new(grid, clue)) });
        }
    }
    Ok(pool)
}

/// The first of `rows` that leave one code, less any that can be spared.
fn minimal_rows<'a>(targets: &TargetIndex, rows: &[&'a PoolRow]) -> Option<Vec<&'a PoolRow>> {
    let mut rows = rows.iter();
    let mut left = vec![targets.all.clone()];
    let mut chosen = Vec::new();
    while left[chosen.len()].has_several() {
        let row = *rows.next()?;
        left.push(left[chosen.len()].and(&row.fitting));
        chosen.push(row);
    }
    let mut later = targets.all.clone();
    for index in (0..chosen.len()).rev() {
        if left[index].and(&later).has_several() {
            later = later.and(&chosen[index].fitting);
        } else {
            chosen.remove(index);
        }
    }
    Some(chosen)
}

/// Leaves out the steps that `goal` can be reached without, trying the longest first.
fn without_detours(
    clue_set: &ClueSet,
    start: Knowledge,
    goal: Knowledge,
    mut proofs: Vec<Vec<Inference>>,
) -> Vec<Vec<Inference>> {
    let mut order = Vec::from_iter(0..proofs.len());
    order.sort_by_key(|&index| (proof::rows(&proofs[index]).len(), proof::length(&proofs[index])));
    // Twice, since a step may have been needed only by one that has gone since.
    for &index in order.iter().rev().chain(order.iter().rev()) {
        let proof = std::mem::take(&mut proofs[index]);
        let end = proofs.iter().fold(start, |known, proof| after(clue_set, known, proof));
        if !goal_of(clue_set, goal).minus(end).is_empty() {
            proofs[index] = proof;
        }
    }
    proofs.retain(|proof| !proof.is_empty());
    proofs
}
