//! An opening whose parts are searched one by one. Each part has its own incumbent and lower bound.

use super::driver::Driver;
use crate::engine::{
    board::{Code, Score},
    position::listed::{CodeIndex, Partition},
    search::{Cost, Fault, IMPOSSIBLE, Objective, Stop, incumbent::Incumbent},
    tree::{Report, Tree},
};

/// A shard cannot know what the other shards find, so it assumes that each part's estimate may be
/// too high by `1 / SHARD_MARGIN` of itself.
const SHARD_MARGIN: Cost = 100;

/// A callback that receives an opening's cost and lower bound whenever either changes.
pub(super) type Reporter<'a> = &'a (dyn Fn(Cost, Cost) + Sync);

pub(super) struct Opening {
    pub(super) guess: Code,
    /// The cost of the opening guess itself, without its parts.
    charge: Cost,
    /// The losing parts, the smallest first.
    parts: Vec<OpeningPart>,
}

struct OpeningPart {
    score: Score,
    set: Vec<CodeIndex>,
    /// The best tree so far. Its cost is `IMPOSSIBLE` if it breaks the limit.
    best: Incumbent,
    /// An estimate of the part's least cost. It starts from the greedy tree, ignoring the limit,
    /// and a narrow search refines it.
    estimate: Cost,
    /// The lower bound proved so far. A search never raises it above what was asked for, so that it
    /// does not depend on the transposition table or the threads.
    lower_bound: Cost,
}

impl OpeningPart {
    fn is_solved(&self) -> bool {
        self.lower_bound >= self.best.cost
    }

    fn expected(&self) -> Cost {
        self.estimate.min(self.best.cost).max(self.lower_bound)
    }

    /// The part's weight when slack is shared out. The work of a proof grows steeply with the size,
    /// so large parts get most of the slack.
    fn weight(&self) -> u128 {
        if self.is_solved() { 0 } else { (self.set.len() as u128).pow(4) }
    }
}

impl Opening {
    /// Builds an opening with a greedy tree for each part. The opening is `guess`, or else the
    /// greedy choice.
    pub(super) fn greedy(
        driver: &Driver<'_>,
        guess: Option<CodeIndex>,
        set: &[CodeIndex],
    ) -> Result<Self, Stop> {
        let (solver, objective) = (driver.solver, driver.objective.after_guess());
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
        Ok(Self { guess, charge: driver.objective.price(0) * set.len() as Cost, parts })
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

    /// Looks for better trees with a narrow search, which proves no lower bounds.
    pub(super) fn improve(
        &mut self,
        narrow: &Driver<'_>,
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
        driver: &Driver<'_>,
        bound: Cost,
        report: Reporter<'_>,
    ) -> Result<(), Stop> {
        // Each round either reaches the bound or solves a part. A shard does all its share in one
        // round.
        for _ in 0..if driver.shard.is_some() { 1 } else { self.parts.len() + 1 } {
            let mut waiting = Vec::from_iter((0..self.parts.len()).rev());
            // Parts are popped smallest first. If the opening is expected to beat the bound, as
            // when no tree keeps to the limit yet, start with the largest part instead: it is the
            // first to fail the limit.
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
                let reached = self.search(driver, number, target, report)?;
                let part = &mut self.parts[number];
                let unsure = part.estimate - part.estimate / SHARD_MARGIN;
                part.lower_bound = match driver.shard {
                    Some(_) => reached.min(unsure).max(part.lower_bound),
                    None => reached,
                };
                report(self.cost(), self.lower_bound());
            }
        }
        Ok(())
    }

    /// The lower bound to ask of part `number`, one of those `waiting`, so that the opening's lower
    /// bound reaches `bound`.
    ///
    /// The last few units below a part's true cost are by far the hardest to prove. So the *slack*,
    /// the amount by which the opening is expected to exceed `bound`, is shared among the waiting
    /// parts, and each is asked for its estimate less its share.
    fn target(&self, number: usize, waiting: &[usize], bound: Cost) -> Cost {
        let (part, waiting) = (&self.parts[number], waiting.iter().map(|&at| &self.parts[at]));
        let to_gain: Cost = waiting.clone().map(|part| part.expected() - part.lower_bound).sum();
        let enough = (part.lower_bound + bound - self.lower_bound()).min(part.best.cost);
        let Some(slack) = (self.lower_bound() + to_gain).checked_sub(bound) else { return enough };
        let weights = waiting.map(OpeningPart::weight).sum::<u128>().max(1);
        let share = (u128::from(slack) * part.weight() / weights) as Cost;
        part.expected().saturating_sub(share).min(enough)
    }

    /// Finds a part's best tree if that costs less than `target`, and returns the lower bound that
    /// this proves.
    fn search(
        &mut self,
        driver: &Driver<'_>,
        number: usize,
        target: Cost,
        report: Reporter<'_>,
    ) -> Result<Cost, Stop> {
        let (cost, lower_bound) = (self.sum(|part| part.best.cost), self.lower_bound());
        let OpeningPart { score, set, best, .. } = &mut self.parts[number];
        let (others, ceiling) =
            (cost - best.cost, driver.objective.after_guess().ceiling(set.len()));
        driver.search_part(self.guess, *score, set, target.min(ceiling + 1), &mut |incumbent| {
            report((others + incumbent.cost).min(IMPOSSIBLE), lower_bound);
            *best = incumbent;
        })?;
        Ok(best.cost.min(if target > ceiling { IMPOSSIBLE } else { target }))
    }
}

/// Estimates the least cost of a set from the games of its greedy tree. Beyond a hundred codes,
/// about one game in twenty takes one guess more than it needs (measured on the parts of `4x9` and
/// `5x6`).
fn estimate_from_greedy(objective: Objective<'_>, games: &Report) -> Cost {
    let last_guess = objective.price(games.average() as usize);
    objective.cost(games).saturating_sub(last_guess * games.games().saturating_sub(100) / 20)
}
