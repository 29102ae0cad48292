//! Why a search ends without an answer.

use crate::engine::board::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The search has done all the work that it was allowed.
    OutOfBudget,
    Cancelled,
    Fault(Fault),
}

/// A way in which the search has contradicted itself. Each is a bug, and never a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    NoGuessHasTheCost,
    TreeMissesTarget,
    TreeHasAnotherCost,
    /// A step that should fail only by being cancelled returned some other error.
    Unexpected,
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        if error == Error::Cancelled { Self::Cancelled } else { Fault::Unexpected.into() }
    }
}

impl Stop {
    /// Converts this to an engine error. `OutOfBudget` becomes an internal error, so a caller with
    /// a budget must handle that first.
    pub(super) fn into_error(self) -> Error {
        Error::Internal(match self {
            Stop::Cancelled => return Error::Cancelled,
            Stop::Fault(Fault::NoGuessHasTheCost) => "no guess achieves what the search proved",
            Stop::Fault(Fault::TreeMissesTarget) => "the search's tree misses a target",
            Stop::Fault(Fault::TreeHasAnotherCost) => {
                "the search's tree, replayed, does not give what the search proved"
            }
            Stop::Fault(Fault::Unexpected) | Stop::OutOfBudget => {
                "the search stopped for no reason"
            }
        })
    }
}

/// The outcome of a search with a budget, or `None` if that ran out.
pub(super) fn unless_spent<T>(outcome: Result<T, Stop>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Stop::OutOfBudget) => Ok(None),
        outcome => outcome.map(Some).map_err(Stop::into_error),
    }
}
