//! The proof under one limit on guesses, checked from the replies up to the openings.

use std::{collections::BTreeMap, sync::Arc};

use super::{Audit, Flaw};
use crate::engine::{
    board::{Code, Score, group_by_score},
    position::listed::{CodeIndex, Partition},
    search::{
        Cost, Fault, IMPOSSIBLE, JournalEntry, Objective, Stop, Subproblem,
        assess::Node,
        incumbent::Incumbent,
        run::{DIVIDED_PART, Driver},
    },
    tree::Tree,
};

/// The lower bound of a subproblem that is not divided further. Only a search can confirm it.
pub(super) struct LeafBound<'a> {
    pub(super) subproblem: Subproblem,
    pub(super) lower_bound: Cost,
    /// The codes that the subproblem is about, and their objective.
    pub(super) set: Arc<[CodeIndex]>,
    pub(super) objective: Objective<'a>,
}

/// The bounds that the audit has established on the least cost of a subproblem.
struct Bounds<'a> {
    lower: Cost,
    /// The cheapest tree, whose cost is an upper bound.
    best: Incumbent,
    /// The bounds that `lower` rests on.
    leaves: Vec<LeafBound<'a>>,
}

type Line<'a> = &'a (Subproblem, JournalEntry);

/// The bounds and the best tree from the journal lines about one set of codes.
struct Evidence {
    /// The highest lower bound that each subproblem is said to have.
    lower_bounds: BTreeMap<Subproblem, Cost>,
    /// The cheapest of the trees that replayed to the cost in their lines.
    best: Option<Incumbent>,
}

pub(super) struct ProofChecker<'a, 'out> {
    driver: Driver<'a>,
    set: &'out [CodeIndex],
    audit: &'out mut Audit,
    leaves: &'out mut Vec<LeafBound<'a>>,
}

impl<'a, 'out> ProofChecker<'a, 'out> {
    /// A checker for `set`, which adds what it finds to `audit` and `leaves`.
    pub(super) fn new(
        driver: Driver<'a>,
        set: &'out [CodeIndex],
        audit: &'out mut Audit,
        leaves: &'out mut Vec<LeafBound<'a>>,
    ) -> Self {
        Self { driver, set, audit, leaves }
    }

    /// Returns the best tree, and checks that no opening costs less. If an opening is `given`, only
    /// that one is checked.
    pub(super) fn check(
        mut self,
        given: Option<Code>,
        lines: &[(Subproblem, JournalEntry)],
    ) -> Result<Incumbent, Stop> {
        let Driver { solver, objective, .. } = self.driver;
        let is_relevant = |(subproblem, _): &Line<'_>| {
            subproblem.max_guesses == objective.limit() && self.allows(subproblem.opening, given)
        };
        let (of_parts, of_openings): (Vec<Line<'_>>, Vec<Line<'_>>) =
            lines.iter().filter(is_relevant).partition(|(it, _)| it.score.is_some());

        // Upper bounds: a journal has only the trees that beat the greedy ones, so the greedy trees
        // are built again.
        let root = solver.assess_by_counting(self.set, objective);
        let first = given.unwrap_or_else(|| *solver.space.code(solver.greedy_guess(self.set)));
        let mut lines_by_opening = BTreeMap::from([(first, Vec::new())]);
        for line in of_parts {
            lines_by_opening.entry(line.0.opening).or_default().push(line);
        }
        let undivided = self.gather(root, objective, &of_openings);
        let mut bounds_by_parts = BTreeMap::new();
        let mut trees = Vec::from_iter(undivided.best);
        for (opening, lines) in lines_by_opening {
            let Bounds { lower, best, leaves } = self.check_opening(opening, &lines)?;
            let subproblem = self.driver.subproblem(opening);
            if let Some(&lower_bound) =
                undivided.lower_bounds.get(&subproblem).filter(|&&it| it > best.cost)
            {
                self.flag(Flaw::FalseBound { subproblem, lower_bound, cost: best.cost });
            }
            bounds_by_parts.insert(opening, (lower, leaves));
            trees.push(best);
        }
        let best = trees.into_iter().min_by_key(|tree| tree.cost).ok_or(Fault::Unexpected)?;

        // Lower bounds: the journal's lines must rule out every opening that the counting bound
        // does not.
        if solver.is_narrowed(self.set) {
            self.flag(Flaw::NarrowSearch);
            return Ok(best);
        }
        let needed = best.cost.min(objective.ceiling(self.set.len()) + 1);
        let openings = match given {
            Some(opening) => vec![opening],
            None => self.guesses_below(root, needed)?,
        };
        let set = Arc::<[CodeIndex]>::from(self.set);
        for opening in openings {
            // Only the bounds that rule out an opening are kept, so that no others dilute a sample.
            let (lower, leaves) = bounds_by_parts
                .remove(&opening)
                .unwrap_or_else(|| (self.counted_bound(opening), Vec::new()));
            if lower >= needed {
                self.leaves.extend(leaves);
                continue;
            }
            let subproblem = self.driver.subproblem(opening);
            match undivided.lower_bounds.get(&subproblem) {
                Some(&lower_bound) if lower_bound >= needed => {
                    self.leaves.push(LeafBound {
                        subproblem,
                        lower_bound,
                        set: set.clone(),
                        objective,
                    });
                }
                _ => self.flag(Flaw::OpeningNotRuledOut(opening)),
            }
        }
        Ok(best)
    }

    /// The lower bound on an opening from the sizes of its parts alone.
    fn counted_bound(&self, opening: Code) -> Cost {
        let Driver { solver, objective, .. } = self.driver;
        let mut partition = Partition::default();
        let split = partition.count(solver.space, solver.space.index(&opening), self.set);
        let parts = solver.lower_bounds(objective.after_guess(), u8::MAX).of_parts(split);
        objective.price(0) * self.set.len() as Cost + parts
    }

    /// Whether the search may begin with `opening`. A journal from a search of a single opening may
    /// have one that this search does not allow.
    fn allows(&self, opening: Code, given: Option<Code>) -> bool {
        let solver = self.driver.solver;
        match given {
            Some(given) => opening == given,
            None => !solver.candidates_only || self.set.contains(&solver.space.index(&opening)),
        }
    }

    /// Checks the lines about one opening, which costs its own charge plus the costs of its parts.
    fn check_opening(&mut self, opening: Code, lines: &[Line<'_>]) -> Result<Bounds<'a>, Stop> {
        let Driver { solver, objective, .. } = self.driver;
        let parts = group_by_score(solver.space.rules, opening, &solver.codes(self.set));
        let is_unknown = |score: Option<Score>| score.is_none_or(|it| !parts.contains_key(&it));
        for (subproblem, _) in lines.iter().filter(|(it, _)| is_unknown(it.score)) {
            self.flag(Flaw::UnknownSubproblem(*subproblem));
        }

        let greedy = solver.greedy_tree(Some(solver.space.index(&opening)), self.set)?;
        solver.meter.check()?;
        let charge = objective.price(0) * self.set.len() as Cost;
        let mut lower = charge;
        let mut cost = charge;
        let mut branches = Vec::new();
        let mut leaves = Vec::new();
        for (score, codes) in parts {
            let part = Subproblem { score: Some(score), ..self.driver.subproblem(opening) };
            let lines: Vec<_> =
                lines.iter().copied().filter(|it| it.0.score == part.score).collect();
            let greedy = greedy.after(score).ok_or(Fault::TreeMissesTarget)?.clone();
            let bounds = self.check_part(part, &solver.space.set(&codes), greedy, &lines)?;
            // One impossible part rules out the opening by itself.
            if bounds.lower == IMPOSSIBLE {
                leaves = bounds.leaves;
            } else if lower < IMPOSSIBLE {
                leaves.extend(bounds.leaves);
            }
            lower += bounds.lower;
            cost += bounds.best.cost;
            branches.push((score, bounds.best.tree));
        }
        let tree = Tree::new(opening, branches.into());
        Ok(Bounds { lower, best: Incumbent { tree, cost: cost.min(IMPOSSIBLE) }, leaves })
    }

    /// Checks the lines about one part. A large part costs as much as its cheapest reply, so its
    /// bound is checked against those of the replies. A small part has a single line.
    fn check_part(
        &mut self,
        part: Subproblem,
        set: &[CodeIndex],
        greedy: Tree,
        lines: &[Line<'_>],
    ) -> Result<Bounds<'a>, Stop> {
        let solver = self.driver.solver;
        let objective = self.driver.objective.after_guess();
        let node = solver.assess_by_counting(set, objective);
        let Evidence { lower_bounds, best } = self.gather(node, objective, lines);
        let greedy =
            Incumbent { cost: objective.cost(&solver.replay(&greedy, set)?), tree: greedy };
        let best = best.filter(|best| best.cost < greedy.cost).unwrap_or(greedy);

        let claimed = lower_bounds.get(&part).copied().unwrap_or(0);
        if claimed > best.cost {
            self.flag(Flaw::FalseBound { subproblem: part, lower_bound: claimed, cost: best.cost });
        }
        let mut leaves = Vec::new();
        let shared = Arc::<[CodeIndex]>::from(set);
        let leaf = |subproblem, lower_bound| LeafBound {
            subproblem,
            lower_bound,
            set: shared.clone(),
            objective,
        };
        let needs_evidence = claimed > node.known.lower_bound;
        if needs_evidence && set.len() < DIVIDED_PART {
            leaves.push(leaf(part, claimed));
        } else if needs_evidence {
            self.audit.parts += 1;
            for reply in self.guesses_below(node, claimed)? {
                let subproblem = Subproblem { reply: Some(reply), ..part };
                let Some(&lower_bound) = lower_bounds.get(&subproblem).filter(|&&it| it >= claimed)
                else {
                    self.flag(Flaw::MissingReply { part, lower_bound: claimed, reply });
                    break;
                };
                leaves.push(leaf(subproblem, lower_bound));
            }
        }

        let lower = claimed.max(node.known.lower_bound);
        let is_impossible = lower > objective.ceiling(set.len());
        Ok(Bounds { lower: if is_impossible { IMPOSSIBLE } else { lower }, best, leaves })
    }

    /// Replays the trees in `lines`, which are about `node`, and gathers their lower bounds.
    fn gather(&mut self, node: Node<'_>, objective: Objective<'_>, lines: &[Line<'_>]) -> Evidence {
        let solver = self.driver.solver;
        // No strategy costs more than the ceiling, so all higher bounds mean the same: impossible.
        let highest = objective.ceiling(node.set.len()) + 1;
        let mut lower_bounds = BTreeMap::new();
        let mut trees = Vec::new();
        for &&(subproblem, ref entry) in lines {
            if subproblem.score.is_none() && subproblem.reply.is_some() {
                self.flag(Flaw::UnknownSubproblem(subproblem));
                continue;
            }
            if entry.tree.is_some() {
                self.audit.trees += 1;
                let Some(tree) = solver.replay_entry(&subproblem, entry, node) else {
                    self.flag(Flaw::FalseTree { subproblem, cost: entry.lower_bound });
                    continue;
                };
                trees.push((subproblem, tree));
            }
            // A narrower search finds trees, but its lower bounds prove nothing.
            if subproblem.width == solver.scope.width && !solver.is_narrowed(self.set) {
                let known = lower_bounds.entry(subproblem).or_default();
                *known = entry.lower_bound.min(highest).max(*known);
            }
        }
        for (subproblem, Incumbent { cost, .. }) in &trees {
            if let Some(&lower_bound) = lower_bounds.get(subproblem).filter(|&bound| bound > cost) {
                self.flag(Flaw::FalseBound { subproblem: *subproblem, lower_bound, cost: *cost });
            }
        }
        let best = trees.into_iter().map(|(_, tree)| tree).min_by_key(|tree| tree.cost);
        Evidence { lower_bounds, best }
    }

    /// The canonical guesses that counting bounds alone do not show to cost `bound` or more.
    fn guesses_below(&self, node: Node<'_>, bound: Cost) -> Result<Vec<Code>, Stop> {
        let space = self.driver.solver.space;
        let guesses = self.driver.guesses(node, bound)?;
        Ok(guesses.into_iter().map(|guess| *space.code(guess.code)).collect())
    }

    fn flag(&mut self, flaw: Flaw) {
        self.audit.flaws.push(flaw);
    }
}
