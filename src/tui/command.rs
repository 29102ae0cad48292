//! Everything that the player can ask for, by key or by click.

use crate::{
    engine::coach::Cell as NoteCell,
    game::{Move, Side},
};

/// Where typing goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Focus {
    pub(crate) side: Side,
    pub(crate) field: Field,
}

/// The parts of a pane that can have the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Guess,
    Score,
    /// The player's own number, for the computer or a friend to find.
    Target,
    /// The tries that are left in the helper's game.
    Tries,
    /// A friend's name.
    Name,
    Notes,
    /// A pane that can be read and scrolled, but has nothing to type into.
    ReadOnly,
}

impl Field {
    pub(crate) const fn on(self, side: Side) -> Focus {
        Focus { side, field: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// An editing key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Backspace,
    Delete,
    Home,
    End,
    Clear,
}

/// A button that changes the score being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PegButton {
    AddBlack,
    AddWhite,
    /// Removes all pegs, which leaves a score of nothing.
    NoPegs,
}

/// The overlays, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Menu,
    /// The menu's list of commands for the game under way.
    Commands,
    Challenge,
    Options,
    Review,
    Share,
    Unfinished,
    PastGames,
    Statistics,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// A character that is typed into the focused field.
    Type(char),
    Edit(Edit),
    Arrow(Arrow),
    Enter,
    Escape,
    /// Moves the focus to this kind of field, in whichever pane has one.
    GoTo(Field),
    NextField,
    PreviousField,
    PageUp,
    PageDown,

    /// Starts a new game in this pane, or in the focused one.
    New(Option<Side>),
    Reveal,
    Retract,
    Random,
    Match,
    Hint,
    KeepHint,
    Notes,
    UndoNote,
    RedoNote,
    AllowWrongScore,
    /// Opens an overlay, or closes it if it is open.
    Open(Page),

    Quit,
    Suspend,
    Repaint,

    // The remaining commands come only from the mouse.
    Focus(Focus),
    /// Enter in this field, whether or not it has the focus.
    Submit(Focus),
    /// Selects a hole of a row, or a counter of a score.
    Select(Focus, usize),
    /// A symbol from the palette.
    Symbol(Focus, u8),
    Peg(Focus, PegButton),
    /// A click on a row that has been played, and on one of its holes if `place` is given.
    PlayedRow {
        side: Side,
        row: usize,
        place: Option<usize>,
    },
    /// A cell of the notes.
    Mark(Side, NoteCell),
    /// Closes the notes and the hint.
    HideNotes,
    /// Changes the tries left in the helper's game by this many.
    AddTries(isize),
    /// A line of an overlay's list.
    Line(usize),
    /// One of the values that a line of an overlay's list offers.
    Choose {
        line: usize,
        choice: usize,
    },
    /// A click on the status, which only clears its messages.
    Dismiss,
    /// The button that applies the options, whichever line is selected.
    Apply,
    /// Makes the series on this line of the menu longer or shorter by so many wins.
    ChangeSeries {
        line: usize,
        by: isize,
    },
    /// The wheel over a pane. A positive count scrolls down.
    Scroll(Side, isize),
}

impl Command {
    pub(crate) const UP: Self = Self::Arrow(Arrow::Up);
    pub(crate) const DOWN: Self = Self::Arrow(Arrow::Down);
    pub(crate) const LEFT: Self = Self::Arrow(Arrow::Left);
    pub(crate) const RIGHT: Self = Self::Arrow(Arrow::Right);
    /// Space skips a pause, and chooses to play on after a verdict.
    pub(crate) const SPACE: Self = Self::Type(' ');

    /// The field that a click lands in, which takes the focus.
    pub(crate) fn clicked_field(self) -> Option<Focus> {
        match self {
            Self::Focus(focus)
            | Self::Submit(focus)
            | Self::Select(focus, _)
            | Self::Symbol(focus, _)
            | Self::Peg(focus, _) => Some(focus),
            Self::Mark(side, _) => Some(Field::Notes.on(side)),
            _ => None,
        }
    }

    /// The pane that the command is for, if it names one.
    pub(crate) fn side(self) -> Option<Side> {
        match self {
            Self::PlayedRow { side, .. } | Self::Scroll(side, _) => Some(side),
            Self::New(side) => side,
            _ => self.clicked_field().map(|focus| focus.side),
        }
    }

    /// Whether the command edits a row or a score.
    pub(crate) fn is_editing(self) -> bool {
        matches!(
            self,
            Self::Type(_)
                | Self::Edit(_)
                | Self::LEFT
                | Self::RIGHT
                | Self::Select(..)
                | Self::Symbol(..)
                | Self::Peg(..)
        )
    }

    /// Whether the command means something only in the pane that has the focus.
    pub(crate) fn needs_focus(self) -> bool {
        self.is_editing()
            || matches!(
                self,
                Self::Arrow(_) | Self::Enter | Self::Escape | Self::PageUp | Self::PageDown
            )
    }

    /// The move that the command makes, for asking the game whether it is legal now.
    pub(crate) fn as_move(self) -> Option<Move> {
        Some(match self {
            Self::Reveal => Move::GiveUp,
            Self::Retract => Move::Retract,
            Self::Random => Move::Random,
            Self::Hint => Move::Hint,
            Self::KeepHint => Move::KeepHint,
            Self::UndoNote => Move::UndoNote,
            Self::RedoNote => Move::RedoNote,
            Self::AllowWrongScore => Move::AllowWrongScore(true),
            _ => return None,
        })
    }
}
