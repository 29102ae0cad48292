//! Brief animations on the board. They are counted in ticks, so only the event loop needs a clock.

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnimationKind {
    /// The pegs of the latest score appear one after another.
    Land,
    /// The row that was refused shakes.
    Shake,
    Celebrate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Animation {
    pub(crate) side: Side,
    pub(crate) kind: AnimationKind,
    pub(crate) tick: usize,
}

impl Animation {
    pub(crate) fn new(side: Side, kind: AnimationKind) -> Self {
        Self { side, kind, tick: 0 }
    }

    /// The next tick, or `None` when the animation is over.
    pub(crate) fn next(self) -> Option<Self> {
        let ticks = if self.kind == AnimationKind::Celebrate { 20 } else { 5 };
        let tick = self.tick + 1;
        (tick < ticks).then_some(Self { tick, ..self })
    }
}
