//! Everything that the player can ask for, by key or by click.

use super::app::OptionRow;
use crate::game::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pane {
    Guesser,
    Scorer,
}

impl Pane {
    /// The field that its moves are typed into.
    pub(super) fn field(self) -> Focus {
        match self {
            Self::Guesser => Focus::Score,
            Self::Scorer => Focus::Guess,
        }
    }
}

/// Where typing goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Target,
    Score,
    Guess,
    Notes,
}

impl Focus {
    pub(super) fn pane(self) -> Pane {
        match self {
            Self::Target | Self::Score => Pane::Guesser,
            Self::Guess | Self::Notes => Pane::Scorer,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A change to the focused field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Backspace,
    Delete,
    Home,
    End,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// A character that is no command: a symbol, a separator or a mistake.
    Type(char),
    Edit(Edit),
    Arrow(Direction),
    /// The focused field's button.
    Enter,
    Escape,
    Focus(Focus),
    NextField,
    PreviousField,
    PageUp,
    PageDown,
    /// The wheel over a pane, by so many rows towards the first.
    Scroll(Pane, isize),
    Guess,
    Score,
    /// Without a pane, in the focused one.
    New(Option<Pane>),
    Reveal,
    Retract,
    Random,
    Match,
    Hint,
    Notes,
    /// A stroke of the pencil in one cell of the notes.
    Mark(Cell),
    Options,
    /// Sets an option to the choice with this index.
    Choose(OptionRow, usize),
    Review,
    Statistics,
    Help,
    Quit,
    Suspend,
    Repaint,
}
