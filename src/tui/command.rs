//! Everything that the player can ask for, by key or by click.

use crate::{engine::coach::Cell, game::Side};

/// Where typing goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Focus {
    pub(super) side: Side,
    pub(super) part: Part,
}

/// The parts of a pane that can have the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The player's own number, for the computer or a friend to find.
    Target,
    Score,
    Guess,
    Notes,
    /// A friend's name.
    Name,
    /// The tries that are left in the helper's game.
    Tries,
    /// A pane with nothing to type into.
    Rows,
}

impl Part {
    pub(super) fn on(self, side: Side) -> Focus {
        Focus { side, part: self }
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

/// What a click adds to a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Peg {
    Black,
    White,
    /// Takes all pegs away, which leaves a score of nothing.
    None,
}

/// The overlays, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Menu,
    Challenge,
    Options,
    Review,
    Share,
    Statistics,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// A character, which stands for its command if it has one and is not needed for typing.
    Type(char),
    Edit(Edit),
    Arrow(Direction),
    /// The focused field's button.
    Enter,
    Escape,
    /// To the field of this kind, in whichever pane has one.
    GoTo(Part),
    NextField,
    PreviousField,
    PageUp,
    PageDown,

    /// Without a side, in the focused pane.
    New(Option<Side>),
    Reveal,
    Retract,
    Random,
    Match,
    Hint,
    KeepHint,
    Notes,
    AllowWrongScore,
    /// Opens an overlay, or closes it if it is open.
    Open(Page),

    // Only the mouse gives these.
    Focus(Focus),
    /// A field's button, whether or not the field has the focus.
    Submit(Focus),
    /// A symbol from the palette of a field.
    Symbol(Focus, u8),
    Erase(Focus),
    Peg(Peg),
    /// So many tries more in the helper's game.
    AddTries(isize),
    /// A row of a pane, or a line of an overlay.
    Row(Side, usize),
    /// A cell of a Scorer's notes.
    Mark(Side, Cell),
    /// One of the choices on a line of an overlay.
    Choose {
        line: usize,
        choice: usize,
    },
    /// The wheel over a pane, by so many rows towards the first.
    Scroll(Side, isize),

    Quit,
    Suspend,
    Repaint,
}
