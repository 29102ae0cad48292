//! Setting a table up, dealing its next games, and applying the options to them.

use std::mem::discriminant;

use super::{Table, results::Ledger};
use crate::game::{
    model::{
        Challenge, Choice, Friends, Level, Limit, Refusal, Series, Setter, Setup, Side, Verdict,
    },
    panes::{Guesser, Pane, Panes},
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
        let dealt = Self::new(way, deck, Setup::default());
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
                // These have no moves until they have been worked out.
                (Pane::Rival(_) | Pane::Puzzle(_) | Pane::Empty, None) => {}
                _ => return None,
            }
        }
        table.update();
        table.ledger = Ledger::holding(table.results(table.verdict()));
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
        self.ledger.forget_all_but(self.results(self.verdict()));
    }

    pub(super) fn advance_series(&mut self, verdict: Option<Verdict>) {
        match self.series().zip(verdict) {
            Some((series, verdict)) if series.winner(verdict).is_some() => self.new_series(),
            Some((series, verdict)) => self.series = Some(series.next(verdict)),
            None => {}
        }
    }

    pub(super) fn new_series(&mut self) {
        self.series = self.way.rules.begins.map(Series::new);
        self.set_first_to(self.setup.first_to);
    }

    fn set_first_to(&mut self, first_to: Option<Limit>) {
        if let (Some(series), None) = (&mut self.series, &self.way.fixed) {
            series.first_to = first_to;
        }
    }

    /// The level, setter and last row apply at once to a game in which nobody has moved, and
    /// otherwise from the next. A series keeps its length until that option changes, and a helper
    /// under way keeps the tries that it was told of.
    pub(crate) fn set_setup(&mut self, setup: Setup) {
        let old = std::mem::replace(&mut self.setup, setup);
        if setup.first_to != old.first_to {
            self.set_first_to(setup.first_to);
        }
        if let Some(helper) = self.panes.helper_mut().filter(|_| setup.row_limit != old.row_limit)
            && (helper.board().is_empty() || helper.row_limit().is_none())
        {
            helper.set_row_limit(setup.row_limit.map(Limit::get));
        }
        self.apply_options();
        self.update();
    }

    fn apply_options(&mut self) {
        let (setter, rows) = (self.next_setter(), self.next_row_limit());
        let Panes([left, right]) = &mut self.panes;
        let Pane::Scorer(scorer) = right else { return };
        if scorer.is_unplayed() {
            scorer.set_options(setter, rows);
        }
        if let Pane::Guesser(guesser) = left {
            let match_begun = self.series.is_some() && !scorer.is_unplayed();
            if guesser.level() != self.setup.level && guesser.board().is_empty() && !match_begun {
                let (seed, target) = (guesser.seed(), guesser.target());
                *guesser = Guesser::new(self.deck.rules, seed, self.setup.level, target);
            }
        }
    }

    /// Whether the Scorer may have a last row or the evasive setter. A contest is played on equal
    /// terms, and a daily target is the same for everyone.
    fn takes_scorer_options(&self) -> bool {
        !self.links_panes() && self.way.fixed.is_none()
    }

    pub(crate) fn next_setter(&self) -> Setter {
        let wanted = self.setup.setter;
        let allowed = self.takes_scorer_options() && wanted.is_offered(self.rules());
        if allowed { wanted } else { Setter::Fair }
    }

    pub(crate) fn next_row_limit(&self) -> Option<Limit> {
        self.setup.row_limit.filter(|_| self.takes_scorer_options())
    }

    /// A level or setter that the game under way keeps, and the one that is chosen now.
    pub(crate) fn postponed_choice(&self) -> Option<[&'static str; 2]> {
        let level = self.guesser().map(|it| [it.level(), self.setup.level].map(Level::name));
        let setter = self.scorer().map(|it| [it.setter(), self.next_setter()].map(Setter::name));
        level.into_iter().chain(setter).find(|[now, next]| now != next && self.is_under_way())
    }

    /// Does what follows from any change.
    pub(super) fn update(&mut self) {
        let assistance = self.assistance();
        for scorer in self.panes.0.iter_mut().filter_map(Pane::scorer_mut) {
            scorer.note_assistance(assistance);
        }
        match &mut self.panes.0 {
            [Pane::Rival(rival), Pane::Scorer(scorer)] if scorer.is_over() => {
                rival.show(self.deck.rules, scorer.target())
            }
            [_, Pane::Puzzle(puzzle)] => puzzle.regrade(self.setup.grade),
            _ => {}
        }
        self.record(self.verdict());
    }
}
