//! The two halves of the screen. What a pane shows depends on the game on its side of the session.

mod candidates;
mod guesser;
mod helper;
mod puzzle;
mod rival;
mod scorer;
mod secret;
mod shared;

use ratatui::{Frame, layout::Rect};

use super::{
    command::Field,
    component::{Component, KeyHint, PaneView},
    context::Context,
    widgets::HitMap,
};
use crate::game::{Rival, Seat, Session, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum PaneKind {
    Scorer,
    Guesser,
    Helper,
    /// The codes that the helper has left.
    Candidates,
    Puzzle,
    Rival,
    /// Where a friend enters a number before the game.
    Secret,
    Blank,
}

impl PaneKind {
    fn of(session: &Session, side: Side) -> Self {
        match session.seat(side) {
            _ if session.number_due().is_some() => Self::Secret,
            Seat::Scorer(_) => Self::Scorer,
            Seat::Guesser(_) => Self::Guesser,
            Seat::Helper(_) => Self::Helper,
            Seat::Puzzle(_) => Self::Puzzle,
            // A solo game uses only one pane.
            Seat::Rival(Rival::Awaited) if session.shown_code().is_none() => Self::Blank,
            Seat::Rival(_) => Self::Rival,
            Seat::Empty if session.helper().is_some() => Self::Candidates,
            Seat::Empty => Self::Blank,
        }
    }
}

/// The view on one side of the screen.
pub(crate) struct OpenPane {
    side: Side,
    kind: PaneKind,
    pub(crate) view: Box<dyn PaneView>,
}

impl OpenPane {
    pub(crate) fn new(cx: &Context, side: Side) -> Self {
        let kind = PaneKind::of(cx.session(), side);
        let view: Box<dyn PaneView> = match kind {
            PaneKind::Scorer => Box::new(scorer::ScorerPane::new(cx, side)),
            PaneKind::Guesser => Box::new(guesser::GuesserPane::new(cx)),
            PaneKind::Helper => Box::new(helper::HelperPane::new(cx)),
            PaneKind::Candidates => Box::new(candidates::CandidatesPane::default()),
            PaneKind::Puzzle => Box::new(puzzle::PuzzlePane::new(cx)),
            PaneKind::Rival => Box::new(rival::RivalPane::new(side)),
            PaneKind::Secret => Box::new(secret::SecretPane::new(cx, side)),
            PaneKind::Blank => Box::new(BlankPane),
        };
        Self { side, kind, view }
    }

    /// Replaces the view if the game now calls for another kind.
    pub(crate) fn follow_game(&mut self, cx: &Context) {
        if PaneKind::of(cx.session(), self.side) != self.kind {
            *self = Self::new(cx, self.side);
        }
    }
}

/// A side with no game. It draws nothing, and never takes the focus.
struct BlankPane;

impl Component for BlankPane {
    fn draw(&self, _: &Context, _: &mut Frame, _: Rect, _: &mut HitMap) {}

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        Vec::new()
    }
}

impl PaneView for BlankPane {
    fn fields(&self, _: &Context) -> &'static [Field] {
        &[]
    }
}
