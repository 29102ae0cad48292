//! Setting a table up, dealing its next games, and applying the options to them.

use std::mem::discriminant;

use super::{Table, results::Ledger};
use crate::game::{
    model::{
        Challenge, Choice, Friends, Level, Limit, Refusal, Series, Setter, Setup, SetupPart, Side,
        Verdict,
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
        let setup = Setup { level: self.next_level(), ..self.setup };
        for &side in sides {
            self.panes[side] = (self.way.rules.deal)(&self.way, side, &mut self.deck, setup);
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
        let Some(series) = self.series else { return };
        if series.restarts || verdict.and_then(|it| series.winner(it)).is_some() {
            self.new_series();
        } else if let Some(verdict) = verdict {
            self.series = Some(series.next(verdict));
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
    /// otherwise from the next. But a series keeps its level and length, a puzzle its grade and a
    /// helper its tries, unless those are among what the player has just `chosen`.
    pub(crate) fn set_setup(&mut self, setup: Setup, chosen: &[SetupPart]) {
        self.setup = setup;
        if chosen.contains(&SetupPart::FirstTo) {
            self.set_first_to(setup.first_to);
        }
        match (&mut self.panes.0, &mut self.series) {
            ([Pane::Guesser(guesser), _], Some(series)) if chosen.contains(&SetupPart::Level) => {
                series.restarts = guesser.level() != setup.level
            }
            ([Pane::Helper(helper), _], _)
                if chosen.contains(&SetupPart::RowLimit)
                    && (helper.board().is_empty() || helper.row_limit().is_none()) =>
            {
                helper.set_row_limit(setup.row_limit.map(Limit::get))
            }
            ([_, Pane::Puzzle(puzzle)], _) if chosen.contains(&SetupPart::Grade) => {
                puzzle.regrade(setup.grade)
            }
            _ => {}
        }
        self.apply_options();
        self.update();
    }

    pub(super) fn apply_options(&mut self) {
        let (level, setter, row_limit) =
            (self.next_level(), self.next_setter(), self.next_row_limit());
        let Panes([left, Pane::Scorer(scorer)]) = &mut self.panes else { return };
        if scorer.is_unplayed() {
            scorer.set_options(setter, row_limit);
        }
        if let Pane::Guesser(guesser) = left
            && guesser.level() != level
            && guesser.board().is_empty()
            && (self.series.is_none() || scorer.is_unplayed())
        {
            *guesser = Guesser::new(self.deck.rules, guesser.seed(), level, guesser.target());
            if self.series.is_some_and(|it| it.restarts) {
                self.new_series();
            }
        }
    }

    /// A series that has begun goes on at its own level.
    fn next_level(&self) -> Level {
        let goes_on = self.series.is_some_and(|it| !it.restarts && (it.earlier.games() > 0));
        self.guesser().filter(|_| goes_on).map_or(self.setup.level, Guesser::level)
    }

    /// Whether the last row, and whether the setter, is set and has no part in this contest.
    pub(crate) fn ignores(&self) -> [bool; 2] {
        [self.setup.row_limit != self.next_row_limit(), self.setup.setter != self.next_setter()]
            .map(|it| {
                it && self.links_panes() && self.helper().is_none() && self.puzzle().is_none()
            })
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
        let level = self.guesser().map(|it| {
            [
                it.level(),
                if self.series.is_some_and(|it| !it.restarts) {
                    it.level()
                } else {
                    self.setup.level
                },
            ]
            .map(Level::name)
        });
        let setter = self.scorer().map(|it| [it.setter(), self.next_setter()].map(Setter::name));
        level.into_iter().chain(setter).find(|[now, next]| now != next && self.is_under_way())
    }

    /// Does what follows from any change.
    pub(super) fn update(&mut self) {
        let assistance = self.assistance();
        for scorer in self.panes.0.iter_mut().filter_map(Pane::scorer_mut) {
            scorer.note_assistance(assistance);
        }
        if let [Pane::Rival(rival), Pane::Scorer(scorer)] = &mut self.panes.0
            && scorer.is_over()
        {
            rival.show(self.deck.rules, scorer.target());
        }
        self.record(self.verdict());
    }
}

/// What the games of a save were dealt with.
fn setup_of(saved: &[Option<Pane>; 2], series: Option<Series>) -> Setup {
    let mut setup = Setup { first_to: series.and_then(|it| it.first_to), ..Setup::default() };
    for pane in saved.iter().flatten() {
        match pane {
            Pane::Guesser(guesser) => setup.level = guesser.level(),
            Pane::Scorer(scorer) => {
                (setup.setter, setup.row_limit) = (scorer.setter(), scorer.row_limit())
            }
            Pane::Puzzle(puzzle) => setup.grade = puzzle.grade(),
            Pane::Helper(_) | Pane::Rival(_) | Pane::Empty => {}
        }
    }
    setup
}
