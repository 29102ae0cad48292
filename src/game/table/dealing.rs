//! Setting a table up, and dealing its next games.

use std::mem::discriminant;

use super::{Table, results::Ledger};
use crate::game::{
    model::{Challenge, Friends, Refusal, Series, Setup, Side, Verdict},
    panes::{Pane, Panes},
    ways::{Deck, TargetSource, Way},
};

impl Table {
    /// A challenge is played on its own board.
    pub(crate) fn new(way: &Way, mut deck: Deck, setup: Setup) -> Self {
        deck.rules = way.challenge().map_or(deck.rules, Challenge::rules);
        let mut table = Self {
            deck,
            setup,
            way: way.clone(),
            panes: Panes([Pane::Empty, Pane::Empty]),
            series: None,
            friends: (way.rules.targets == TargetSource::Friends).then(Friends::default),
            ledger: Ledger::default(),
            chances: None,
        };
        table.new_series();
        table.deal(&Side::BOTH);
        table
    }

    /// A table with the games of a save, left then right, whose results have been recorded. Gives
    /// nothing if the parts are not those that `way` has.
    pub(crate) fn resume(
        way: &Way,
        deck: Deck,
        series: Option<Series>,
        friends: Option<Friends>,
        saved: [Option<Pane>; 2],
    ) -> Option<Self> {
        let dealt = Self::new(way, deck, setup_of(&saved, series));
        let fits = way.is_playable()
            && dealt.rules() == deck.rules
            && (series.is_some(), friends.is_some())
                == (dealt.takes_turns(), dealt.friends.is_some());
        let mut table = Self { series, friends, ..dealt };
        for (pane, saved) in table.panes.0.iter_mut().zip(saved) {
            match (&*pane, saved) {
                (dealt, Some(saved)) if discriminant(dealt) == discriminant(&saved) => {
                    *pane = saved
                }
                // These have no moves.
                (Pane::Rival(_) | Pane::Empty, None) => {}
                _ => return None,
            }
        }
        table.update();
        table.ledger = Ledger::default();
        table.ledger.standing = table.results(table.verdict());
        fits.then_some(table)
    }

    /// Passes over the games that another table of the same seed has dealt.
    pub(crate) fn deal_after(&mut self, other: Deck) {
        self.deck = self.deck.after(other);
    }

    pub(super) fn new_game(&mut self, side: Side) -> Result<(), Refusal> {
        let sides = if self.links_panes() { &Side::BOTH } else { &[side][..] };
        if sides.contains(&Side::Right) {
            if self.way.fixed.is_some() {
                return Err(Refusal::NoOtherGame);
            } else if self.awaits_check() {
                return self.guesser().map_or(Ok(()), |it| it.check_score().map(drop));
            }
            let verdict = self.abandon();
            self.advance_series(verdict);
        }
        self.deal(sides);
        Ok(())
    }

    pub(super) fn deal(&mut self, sides: &[Side]) {
        for &side in sides {
            self.panes[side] = (self.way.rules.deal)(&self.way, side, &mut self.deck, self.setup);
        }
        if let Some(friends) = &mut self.friends {
            friends.number_due = Some(Side::Left);
        }
        self.chances = None;
        self.apply_options();
        // The results of the games replaced stand for good, and are not withdrawn with them.
        self.ledger.standing = self.results(self.verdict());
    }

    pub(super) fn advance_series(&mut self, verdict: Option<Verdict>) {
        let Some(series) = self.series else { return };
        if series.next_level.is_some() || verdict.and_then(|it| series.winner(it)).is_some() {
            self.new_series();
        } else if let Some(verdict) = verdict {
            self.series = Some(series.next(verdict));
        }
    }

    pub(super) fn new_series(&mut self) {
        self.series = self.way.rules.begins.map(Series::new);
        self.set_first_to(self.setup.first_to);
    }
}

/// What the games of a save were dealt with.
fn setup_of(saved: &[Option<Pane>; 2], series: Option<Series>) -> Setup {
    let mut setup = Setup { first_to: series.and_then(|it| it.first_to), ..Setup::default() };
    for pane in saved.iter().flatten() {
        match pane {
            Pane::Guesser(guesser) => {
                setup.level = series.and_then(|it| it.next_level).unwrap_or(guesser.level())
            }
            Pane::Scorer(scorer) => {
                (setup.setter, setup.row_limit) = (scorer.setter(), scorer.row_limit())
            }
            Pane::Puzzle(puzzle) => setup.grade = puzzle.grade(),
            Pane::Helper(_) | Pane::Rival(_) | Pane::Empty => {}
        }
    }
    setup
}
