//! A proof is a list of inferences: arguments, and suppositions that end in a contradiction.
//! Replaying one shows what it proves, so it is shortened by leaving an inference out and replaying
//! the rest.

use crate::engine::deduction::{
    argument::Argument,
    claims::{Claims, Knowledge},
    clue_set::{ClueSet, Conclusion},
};

pub(super) type Proof = Vec<Inference>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Inference {
    /// Draws the conclusions of `argument` that are about `wanted`.
    Argue { argument: Argument, wanted: Claims },
    /// Rejects one claim, if `refutation` leads from it to a contradiction.
    Suppose { supposed: Knowledge, refutation: Vec<Inference> },
}

/// One sentence of a replayed proof: an inference, with what was known before it and what it
/// showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sentence {
    Argued {
        argument: Argument,
        before: Knowledge,
        outcome: Conclusion,
    },
    Supposed(Knowledge),
    /// The latest supposition has failed, and this is its opposite.
    Rejected(Knowledge),
}

impl Inference {
    pub(super) fn argue(argument: Argument) -> Self {
        Self::Argue { argument, wanted: Claims::ANY }
    }
}

/// How much there is to read: about one for each row that a sentence speaks of.
pub(super) fn length(proof: &[Inference]) -> usize {
    let length = |step: &Inference| match step {
        Inference::Argue { argument, .. } => argument.rows().count().max(1),
        Inference::Suppose { refutation, .. } => 1 + length(refutation),
    };
    proof.iter().map(length).sum()
}

/// The rows that `proof` uses, in order.
pub(super) fn rows(proof: &[Inference]) -> Vec<usize> {
    let used = |step: &Inference| match step {
        Inference::Argue { argument, .. } => argument.rows().collect(),
        Inference::Suppose { refutation, .. } => rows(refutation),
    };
    let mut rows: Vec<_> = proof.iter().flat_map(used).collect();
    rows.sort_unstable();
    rows.dedup();
    rows
}

/// The state at the end of a replay.
#[derive(Clone, Debug)]
pub(super) struct Replay {
    pub(super) known: Knowledge,
    /// The conclusions that were stated outright, outside any supposition.
    pub(super) stated: Knowledge,
    pub(super) contradicted: bool,
    pub(super) links: Vec<Sentence>,
}

/// Follows `proof` from `known`, passing over the inferences that show nothing.
pub(super) fn replay<'a>(
    clue_set: &ClueSet,
    known: Knowledge,
    proof: impl IntoIterator<Item = &'a Inference>,
) -> Replay {
    let mut state =
        Replay { known, stated: Knowledge::default(), contradicted: false, links: Vec::new() };
    for step in proof {
        let before = state.known;
        let (news, link) = match *step {
            Inference::Argue { argument, wanted } => match argument.apply(clue_set, before) {
                Conclusion::New(news) => {
                    let outcome = Conclusion::New(news.about(wanted));
                    (news.about(wanted), Sentence::Argued { argument, before, outcome })
                }
                outcome @ Conclusion::Contradiction => {
                    state.links.push(Sentence::Argued { argument, before, outcome });
                    return Replay { contradicted: true, ..state };
                }
            },
            Inference::Suppose { supposed, ref refutation }
                if !supposed.minus(before).is_empty() =>
            {
                let inner =
                    replay(clue_set, clue_set.grid.learn(before, supposed), &refutation[..]);
                if !inner.contradicted {
                    continue;
                }
                state.links.push(Sentence::Supposed(supposed));
                state.links.extend(inner.links);
                (supposed.opposite(), Sentence::Rejected(supposed.opposite()))
            }
            Inference::Suppose { .. } => continue,
        };
        if !news.is_empty() {
            state.links.push(link);
            state.stated = state.stated.and(news);
            state.known = clue_set.grid.learn(before, news);
        }
    }
    state
}

/// What is known after a step. Only facts are carried on, and not the counts of repeated symbols.
pub(super) fn after(clue_set: &ClueSet, known: Knowledge, proof: &[Inference]) -> Knowledge {
    clue_set.grid.learn(known, facts(clue_set, known, proof))
}

/// The facts that `proof` states.
pub(super) fn facts(clue_set: &ClueSet, known: Knowledge, proof: &[Inference]) -> Knowledge {
    replay(clue_set, known, proof).stated.about(clue_set.grid.expressible())
}

/// `proof` without the inferences that it does not need. The last one stays.
pub(super) fn shorten(
    clue_set: &ClueSet,
    known: Knowledge,
    mut proof: Vec<Inference>,
    succeeds: impl Fn(&Replay) -> bool,
) -> Vec<Inference> {
    for left_out in (0..proof.len().saturating_sub(1)).rev() {
        if succeeds(&replay(
            clue_set,
            known,
            proof[..left_out].iter().chain(&proof[left_out + 1..]),
        )) {
            proof.remove(left_out);
        }
    }
    proof
}

/// Stops each argument but the last from drawing conclusions that nothing later uses.
pub(super) fn trim(
    clue_set: &ClueSet,
    known: Knowledge,
    proof: &mut [Inference],
    succeeds: &dyn Fn(&Replay) -> bool,
) {
    let grid = clue_set.grid;
    for index in (0..proof.len()).rev() {
        let before = replay(clue_set, known, &proof[..index]).known;
        let is_last = index + 1 == proof.len();
        match proof[index] {
            Inference::Suppose { supposed, ref mut refutation } => {
                trim(clue_set, grid.learn(before, supposed), refutation, &|it| it.contradicted);
            }
            Inference::Argue { argument, .. } if !is_last => {
                let mut wanted = replay(clue_set, before, &proof[index..=index]).stated.settled();
                // From the end, so that a claim about a place goes before one about the code.
                for claim in Vec::from_iter(grid.each(wanted)).into_iter().rev() {
                    let fewer = wanted - grid.one(claim);
                    proof[index] = Inference::Argue { argument, wanted: fewer };
                    if succeeds(&replay(clue_set, known, &*proof)) {
                        wanted = fewer;
                    }
                }
                proof[index] = Inference::Argue { argument, wanted };
            }
            _ => {}
        }
    }
}
