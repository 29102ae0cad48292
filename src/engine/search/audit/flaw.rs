//! The ways in which journals can fail to be a proof.

use crate::engine::{board::Code, search::Subproblem};

/// A reason why journals do not prove their result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
pub(crate) enum Flaw {
    #[display("the search had a limited width, so it left some guesses untried")]
    NarrowSearch,
    #[display("{_0} does not occur in this search")]
    UnknownSubproblem(Subproblem),
    #[display("the tree for {subproblem} is not a strategy that costs {cost}, as its line says")]
    FalseTree { subproblem: Subproblem, cost: u64 },
    #[display("{subproblem} is said to cost at least {lower_bound}, but a strategy costs {cost}")]
    FalseBound { subproblem: Subproblem, lower_bound: u64, cost: u64 },
    #[display(
        "{part} is said to cost at least {lower_bound}, but no line shows that of the reply {reply}"
    )]
    MissingReply { part: Subproblem, lower_bound: u64, reply: Code },
    #[display("the opening {_0} is not ruled out")]
    OpeningNotRuledOut(Code),
}
