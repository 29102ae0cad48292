//! An opening whose parts are searched one by one, each with a best tree so far and a lower bound.

use super::subproblems::Subproblems;
use crate::engine::{
    board::{Code, Score},
    position::listed::{CodeIndex, Partition},
    search::{Cost, Fault, IMPOSSIBLE, Objective, Stop, incumbent::Incumbent},
    tree::{Report, Tree},
};

/// A shard cannot know what the others find, and allows for each estimate being too high by one
/// part in so many.
const SHARD_MARGIN: Cost = 100;

/// Is told an opening's cost and lower bound whenever one of them moves.
pub(super) type Reporter<'a> = &'a (dyn Fn(Cost, Cost) + Sync);

pub(super) struct Opening {
    pub(super) guess: Code,
    /// What the opening itself costs.
    charge: Cost,
    /// The smallest first.
    parts: Vec<OpeningPart>,
}

struct OpeningPart {
    score: Score,
    set: Vec<CodeIndex>,
    /// Its cost is `IMPOSSIBLE` if it breaks the limit.
    best: Incumbent,
    /// What the best tree would cost with no limit.
    estimate: Cost,
    /// Never more than was asked for, so that it does not depend on the table or the threads.
    lower_bound: Cost,
}

impl OpeningPart {
    fn is_solved(&self) -> bool {
        self.lower_bound >= self.best.cost
    }

    fn expected(&self) -> Cost {
        self.estimate.min(self.best.cost).max(self.lower_bound)
    }

    /// The work of a proof grows steeply with the size, so the large parts get most of the slack.
    fn weight(&self) -> u128 {
        if self.is_solved() { 0 } else { (self.set.len() as u128).pow(4) }
    }
}

impl Opening {
    /// With a greedy tree for each part. It begins with `guess`, or else with the greedy one.
    pub(super) fn greedy(
        subproblems: &Subproblems<'_>,
        guess: Option<CodeIndex>,
        set: &[CodeIndex],
    ) -> Result<Self, Stop> {
        let (solver, objective) = (subproblems.solver, subproblems.objective.after_guess());
        let greedy = solver.greedy_tree(guess, set)?;
        let guess = greedy.guess;
        let lower_bounds = solver.lower_bounds(objective, u8::MAX);
        let part = |set: &[CodeIndex]| {
            let score = solver.space.rules.score(guess, *solver.space.code(set[0]));
            let tree = greedy.after(score).ok_or(Fault::TreeMissesTarget)?.clone();
            let games = solver.replay(&tree, set)?;
            Ok(OpeningPart {
                score,
                set: set.to_vec(),
                best: Incumbent { tree, cost: objective.cost(&games) },
                estimate: estimate_from_greedy(objective.within(None), &games),
                lower_bound: lower_bounds.of_size(set.len() as u32),
            })
        };
        let mut partition = Partition::default();
        partition.count(solver.space, solver.space.index(&guess), set);
        let mut parts: Vec<OpeningPart> =
            partition.parts(set).map(part).collect::<Result<_, Stop>>()?;
        parts.sort_by_key(|part| part.set.len());
        Ok(Self { guess, charge: subproblems.objective.price(0) * set.len() as Cost, parts })
    }

    fn sum(&self, of: impl Fn(&OpeningPart) -> Cost) -> Cost {
        self.charge + self.parts.iter().map(of).sum::<Cost>()
    }

    pub(super) fn cost(&self) -> Cost {
        self.sum(|part| part.best.cost).min(IMPOSSIBLE)
    }

    pub(super) fn lower_bound(&self) -> Cost {
        self.sum(|part| part.lower_bound).min(IMPOSSIBLE)
    }

    pub(super) fn expected(&self) -> Cost {
        self.sum(OpeningPart::expected)
    }

    pub(super) fn incumbent(&self) -> Incumbent {
        let next = self.parts.iter().map(|part| (part.score, part.best.tree.clone())).collect();
        Incumbent { tree: Tree::new(self.guess, next), cost: self.cost() }
    }

    /// Looks for better trees with a search that proves nothing.
    pub(super) fn improve(
        &mut self,
        narrow: &Subproblems<'_>,
        report: Reporter<'_>,
    ) -> Result<(), Stop> {
        for number in (0..self.parts.len()).rev() {
            self.search(narrow, number, self.parts[number].best.cost, report)?;
            let part = &mut self.parts[number];
            if part.best.cost == IMPOSSIBLE {
                break;
            }
            part.estimate = part.best.cost;
        }
        Ok(())
    }

    /// Raises the lower bound to `bound`, or else finds the opening's least cost.
    pub(super) fn raise(
        &mut self,
        subproblems: &Subproblems<'_>,
        bound: Cost,
        report: Reporter<'_>,
    ) -> Result<(), Stop> {
        // Each round either gets there or solves a part. A shard's part in it is done after one.
        for _ in 0..if subproblems.shard.is_some() { 1 } else { self.parts.len() + 1 } {
            let mut waiting = Vec::from_iter((0..self.parts.len()).rev());
            // With no tree to beat, the question is the limit, which the largest part fails first.
            if self.expected() < bound.min(self.cost()) {
                waiting.reverse();
            }
            while self.lower_bound() < bound.min(self.cost())
                && let Some(&number) = waiting.last()
            {
                let target = self.target(number, &waiting, bound.min(self.cost()));
                waiting.pop();
                if self.parts[number].lower_bound >= target {
                    continue;
                }
                let reached = self.search(subproblems, number, target, report)?;
                let part = &mut self.parts[number];
                let unsure = part.estimate - part.estimate / SHARD_MARGIN;
                part.lower_bound = match subproblems.shard {
                    Some(_) => reached.min(unsure).max(part.lower_bound),
                    None => reached,
                };
                report(self.cost(), self.lower_bound());
            }
        }
        Ok(())
    }

    /// The lower bound to ask of a part, one of those `waiting`, for the opening to partition count `bound`.
    ///
    /// The last few units under a part's true cost are by far the hardest to prove. So whatever the
    /// opening is expected to exceed the bound by is shared among the waiting parts, and each is
    /// asked for that much less than its estimate.
    fn target(&self, number: usize, waiting: &[usize], bound: Cost) -> Cost {
        let (part, waiting) = (&self.parts[number], waiting.iter().map(|&at| &self.parts[at]));
        let to_gain: Cost = waiting.clone().map(|part| part.expected() - part.lower_bound).sum();
        let enough = (part.lower_bound + bound - self.lower_bound()).min(part.best.cost);
        let Some(slack) = (self.lower_bound() + to_gain).checked_sub(bound) else { return enough };
        let weights = waiting.map(OpeningPart::weight).sum::<u128>().max(1);
        let share = (u128::from(slack) * part.weight() / weights) as Cost;
        part.expected().saturating_sub(share).min(enough)
    }

    /// Finds a part's best tree if that costs less than `target`, and returns the lower bound thus reached.
    fn search(
        &mut self,
        subproblems: &Subproblems<'_>,
        number: usize,
        target: Cost,
        report: Reporter<'_>,
    ) -> Result<Cost, Stop> {
        let (cost, lower_bound) = (self.sum(|part| part.best.cost), self.lower_bound());
        let OpeningPart { score, set, best, .. } = &mut self.parts[number];
        let (others, ceiling) =
            (cost - best.cost, subproblems.objective.after_guess().ceiling(set.len()));
        subproblems.search_part(
            self.guess,
            *score,
            set,
            target.min(ceiling + 1),
            &mut |incumbent| {
                report((others + incumbent.cost).min(IMPOSSIBLE), lower_bound);
                *best = incumbent;
            },
        )?;
        Ok(best.cost.min(if target > ceiling { IMPOSSIBLE } else { target }))
    }
}

/// The least cost of a set, judged from the games of its greedy tree. Beyond a hundred codes, about
/// one game in twenty takes a guess more than it need (measured on the parts of `4x9` and `5x6`).
fn estimate_from_greedy(objective: Objective<'_>, games: &Report) -> Cost {
    let last_guess = objective.price(games.average() as usize);
    objective.cost(games).saturating_sub(last_guess * games.games().saturating_sub(100) / 20)
}
