//! What the Guesser and the helper offer when their scores contradict each other.

use crate::{
    engine::{
        board::Score,
        coach::{Suspect, repairs},
    },
    game::Move,
    tui::{
        command::Command,
        context::{Context, Message},
        theme::Tone,
        widgets::{GuessRow, Marker, Remark, counts_text, counts_with_pegs},
    },
};

/// The changes to one score that would make the rows agree. One of them is on offer.
#[derive(Default)]
pub(crate) struct Repairs {
    /// Each is a row and its new score. The likeliest comes first.
    all: Vec<(usize, Score)>,
    offered: usize,
}

impl Repairs {
    /// Takes the game's current suspects. The offer stays as it is unless they have changed.
    pub(crate) fn follow(&mut self, suspects: Option<&[Suspect]>) {
        let all = repairs(suspects.unwrap_or_default());
        if all != self.all {
            *self = Self { all, offered: 0 };
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    /// The move that makes the repair on offer.
    pub(crate) fn offer(&self) -> Option<Move> {
        self.all.get(self.offered).map(|&(row, score)| Move::Repair(row, score))
    }

    /// Offers the next or the previous repair for `→` or `←`. Returns whether it did.
    pub(crate) fn browse(&mut self, command: Command) -> bool {
        let step = match command {
            _ if self.all.is_empty() => return false,
            Command::RIGHT => 1,
            Command::LEFT => self.count() - 1,
            _ => return false,
        };
        self.offered = (self.offered + step) % self.count();
        true
    }

    /// Points out the row at `index` if its score may be the wrong one.
    pub(crate) fn mark(&self, cx: &Context, index: usize, row: &mut GuessRow) {
        match self.all.get(self.offered) {
            Some(&(offered, score)) if offered == index => mark_wrong_score(cx, row, score),
            _ if self.all.iter().any(|&(suspect, _)| suspect == index) => {
                row.marker = Some(Marker::PointedOut(Tone::Warning));
            }
            _ => {}
        }
    }

    /// The status message that offers the current repair. `alternative` is a sentence on what else
    /// the player can do.
    pub(crate) fn prompt(&self, cx: &Context, alternative: &str) -> Message {
        let none_fits = format!("No {} fits these scores", cx.code_noun());
        let Some(&(row, score)) = self.all.get(self.offered) else {
            return Message::new(Tone::Bad, none_fits).with_detail(alternative);
        };
        let change =
            format!("Press Enter to change row {} to {}", row + 1, counts_with_pegs(score));
        let which = match (self.offered + 1, self.count()) {
            (_, 1) => "It is the only repair".to_owned(),
            (1, count) => format!("It is the likeliest of {count}; → shows others"),
            (number, count) => format!("It is repair {number} of {count}"),
        };
        Message::new(Tone::Bad, format!("{none_fits}. {change}"))
            .with_detail(format!("{which}. {alternative}"))
    }
}

/// Points out `row`, and shows what it should have scored.
pub(crate) fn mark_wrong_score(cx: &Context, row: &mut GuessRow, right: Score) {
    row.marker = Some(Marker::PointedOut(Tone::Bad));
    row.remark =
        Some(Remark::Text(cx.theme.bold(Tone::Bad, format!("→{}", counts_text(right))).into()));
}
