//! Samples the codes that fit, and estimates their number, with a particle filter. It expands the
//! search tree level by level, and thins a level that grows too wide by systematic resampling.
//!
//! A node that survives thinning with probability `p` has its weight, or *mass*, divided by `p`.
//! The mass that reaches the leaves is therefore an unbiased estimate of the fraction of codes that
//! fit. The probabilities are proportional to mass times promise, which makes the codes that fit
//! about equally likely to be sampled.

use super::Found;
use crate::engine::{
    board::{CancelToken, Error, Seed, SeededRng},
    position::large::tree::{Branch, Partial, SearchTree},
};

/// The minimum promise, which gives every possible branch some chance of surviving.
const LEAST_PROMISE: f32 = 1e-30;

/// A particle: a node that has survived the thinning of its level.
#[derive(Clone, Copy)]
struct Survivor {
    node: Partial,
    /// How many of the board's codes this particle stands for, whether they fit or not, relative to
    /// the level's common unit.
    mass: f64,
}

/// A compact record of a branch. Its node is built only if it survives the thinning.
struct Child {
    parent: u32,
    choice: u8,
    mass: f32,
    importance: f32,
}

/// Samples up to about `width` codes. The result is complete if no level had to be thinned.
pub(super) fn sample(tree: &SearchTree, width: usize, token: &CancelToken) -> Result<Found, Error> {
    let mut rng = Seed(width as u64).rng();
    let mut survivors = vec![Survivor { node: tree.root(), mass: 1.0 }];
    let (mut next, mut children) = (Vec::new(), Vec::new());
    let mut complete = true;
    // Masses are relative to `unit`, so that they stay within the range of an f32.
    let mut unit = tree.unconstrained_codes();
    for level in 0..tree.levels() {
        token.check()?;
        let total: f64 = survivors.iter().map(|survivor| survivor.mass).sum();
        unit *= total;
        for (parent, survivor) in (0..).zip(&survivors) {
            let mass = (survivor.mass / total) as f32;
            tree.branch::<true>(&survivor.node, level, |Branch { choice, share, promise }| {
                let mass = mass * share;
                let importance = (mass * promise.max(LEAST_PROMISE)).max(f32::MIN_POSITIVE);
                children.push(Child { parent, choice, mass, importance });
            });
        }
        complete &= children.len() <= width;
        thin(&mut children, width, &mut rng, |child, chance| {
            let node = tree.child(&survivors[child.parent as usize].node, level, child.choice);
            next.push(Survivor { node, mass: f64::from(child.mass) / chance });
        });
        std::mem::swap(&mut survivors, &mut next);
        next.clear();
    }
    let estimate = unit * survivors.iter().map(|survivor| survivor.mass).sum::<f64>();
    let codes = survivors.iter().map(|survivor| tree.code(&survivor.node)).collect();
    Ok(Found { codes, complete, estimate })
}

/// Systematic resampling: passes about `width` of the children to `keep`, each with its probability
/// of surviving. The draws are evenly spaced from one random offset, so every part of the tree is
/// represented in proportion.
fn thin(
    children: &mut Vec<Child>,
    width: usize,
    rng: &mut SeededRng,
    mut keep: impl FnMut(Child, f64),
) {
    const STEPS: usize = 1 << 20;
    let threshold = if children.len() > width { threshold(children, width) } else { 0.0 };
    let mut credit = rng.below(STEPS) as f64 / STEPS as f64;
    for child in children.drain(..) {
        let chance = (f64::from(child.importance) / threshold).min(1.0);
        credit += chance;
        if credit >= 1.0 {
            credit -= 1.0;
            keep(child, chance);
        }
    }
}

/// The importance at or above which a child is sure to survive, chosen so that nearly `width`
/// children survive in all. A child below it survives with probability `importance / threshold`.
fn threshold(children: &[Child], width: usize) -> f64 {
    let (mut threshold, mut sure) = (f64::INFINITY, 0);
    loop {
        let (mut above, mut rest) = (0, 0.0);
        for importance in children.iter().map(|child| f64::from(child.importance)) {
            above += usize::from(importance >= threshold);
            rest += if importance < threshold { importance } else { 0.0 };
        }
        let settled = threshold.is_finite() && above <= sure + width / 16;
        if settled || above >= width {
            return threshold;
        }
        (threshold, sure) = (rest / (width - above) as f64, above);
    }
}
