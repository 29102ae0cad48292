//! The kinds of pane. Each is a struct in a file of its own, and a line of [`KINDS`].

mod candidates;
mod guesser;
mod helper;
mod notes;
mod parts;
mod puzzle;
mod rival;
mod scorer;
mod secret;

use super::{component::PaneView, context::Context};
use crate::game::{Side, Table};

/// Gives a view of this side of the table, if the side is of its kind.
type PaneKind = fn(&Table, Side) -> Option<Box<dyn PaneView>>;

/// The first that claims a side shows it. The last claims any.
const KINDS: &[PaneKind] = &[
    secret::open,
    scorer::open,
    guesser::open,
    helper::open,
    candidates::open,
    puzzle::open,
    notes::open,
    rival::open,
];

pub(crate) struct OpenPane {
    side: Side,
    /// In [`KINDS`].
    kind: usize,
    pub(crate) view: Box<dyn PaneView>,
    /// The kind that was here before. If it comes back, it is as the player had it.
    resting: Option<(usize, Box<dyn PaneView>)>,
}

impl OpenPane {
    pub(crate) fn new(cx: &Context, side: Side) -> Self {
        let open = |(kind, open): (usize, &PaneKind)| {
            Some(Self { side, kind, view: open(cx.table(), side)?, resting: None })
        };
        let mut pane =
            KINDS.iter().enumerate().find_map(open).expect("the last kind claims any side");
        pane.view.reset(cx);
        pane
    }

    /// Gives way to another kind, if the game has come to that.
    pub(crate) fn follow(&mut self, cx: &Context) {
        let mut now = Self::new(cx, self.side);
        if now.kind != self.kind {
            if let Some((_, view)) = self.resting.take_if(|(kind, _)| *kind == now.kind) {
                now.view = view;
                now.view.reset(cx);
            }
            let before = std::mem::replace(self, now);
            self.resting = Some((before.kind, before.view));
        }
    }
}

/// `view`, if the side is of its kind.
fn claim(is_its_kind: bool, view: impl PaneView + 'static) -> Option<Box<dyn PaneView>> {
    is_its_kind.then(|| Box::new(view) as _)
}
