//! Exhaustive depth-first search, which misses no code and stores only its path and its results.

use std::ops::ControlFlow;

use super::{Found, by_rows::RowSearch, walk::Walk};
use crate::engine::{
    board::{CancelToken, Error},
    position::large::tree::{Partial, SearchTree, members},
};

/// Lists every code that fits. The result is incomplete if there are more than `limit` codes, or if
/// the search needs more than `nodes` nodes.
pub(super) fn list(
    tree: &SearchTree,
    limit: usize,
    nodes: u64,
    token: &CancelToken,
) -> Result<Found, Error> {
    let mut walk = Walk { token, nodes, limit, codes: Vec::new() };
    let walked = if tree.rules().tells_whites() {
        visit(tree, &tree.root(), 0, &mut walk)
    } else {
        RowSearch::new(tree.rules(), tree.constraints()).search(&mut walk)
    };
    token.check()?;
    let codes = walk.codes;
    Ok(Found { estimate: codes.len() as f64, codes, complete: walked.is_continue() })
}

/// Finds one code that fits, or proves that there is none, unless that takes more than `nodes`.
pub(super) fn first(tree: &SearchTree, nodes: u64, token: &CancelToken) -> Result<Found, Error> {
    list(tree, 0, nodes, token)
}

fn visit(tree: &SearchTree, node: &Partial, level: usize, walk: &mut Walk<'_>) -> ControlFlow<()> {
    if level == tree.levels() {
        return walk.add(tree.code(node));
    }
    walk.enter_node()?;
    let mut choices = 0;
    tree.branch::<false>(node, level, |branch| choices |= 1 << branch.choice);
    // When one code is enough, symmetric choices need not all be tried.
    if walk.limit == 0 {
        choices = tree.drop_equivalents(level, choices);
    }
    members(choices)
        .try_for_each(|choice| visit(tree, &tree.child(node, level, choice as u8), level + 1, walk))
}
