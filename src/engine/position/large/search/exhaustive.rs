//! The depth-first walk, which misses nothing and needs no memory.

use std::ops::ControlFlow;

use super::{Found, by_rows::RowSearch, walk::Walk};
use crate::engine::{
    board::{CancelToken, Error},
    position::large::tree::{Partial, SearchTree, members},
};

/// Every code, unless there are more than `limit` or they take more than `nodes` to find.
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

/// One code, or the proof that there is none, unless that takes more than `nodes`.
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
    // Where any one code will do, so will any one of its equivalents.
    if walk.limit == 0 {
        choices = tree.drop_equivalents(level, choices);
    }
    members(choices)
        .try_for_each(|choice| visit(tree, &tree.child(node, level, choice as u8), level + 1, walk))
}
