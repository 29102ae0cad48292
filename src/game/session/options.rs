//! When each option takes effect: at once, from the next game, or not in this game mode.

use super::Session;
use crate::game::{
    model::{Choice, Level, Limit, Setter, Setup, SetupPart, Side},
    seats::{Guesser, Seat, Seats},
};

impl Session {
    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    /// Changes the options. The level, setter and row limit apply at once to a game in which nobody
    /// has moved, and otherwise from the next game. But a series keeps its level and length, a
    /// puzzle its grade and a helper its tries, unless the player has just `chosen` those.
    pub(crate) fn set_setup(&mut self, wanted: Setup, chosen: &[SetupPart]) {
        let in_series = self.takes_turns() && !self.is_blank();
        let source_of = |part, has_own: bool| {
            if has_own && !chosen.contains(&part) { self.setup } else { wanted }
        };
        let setup = Setup {
            level: source_of(SetupPart::Level, in_series).level,
            first_to: source_of(SetupPart::FirstTo, in_series).first_to,
            grade: source_of(SetupPart::Grade, self.puzzle().is_some()).grade,
            ..wanted
        };
        self.setup = setup;
        self.set_first_to(setup.first_to);
        match &mut self.seats.0 {
            [Seat::Helper(helper), _]
                if chosen.contains(&SetupPart::RowLimit)
                    && (helper.board().is_empty() || helper.row_limit().is_none()) =>
            {
                helper.set_row_limit(setup.row_limit.map(Limit::get))
            }
            [_, Seat::Puzzle(puzzle)] if !self.mode.has_fixed_target() => {
                puzzle.regrade(setup.grade)
            }
            _ => {}
        }
        self.apply_options();
        self.update();
    }

    pub(super) fn apply_options(&mut self) {
        let level = self.setup.level;
        let setter = self.next_setter();
        let row_limit = self.next_row_limit();
        let Seats([left, Seat::Scorer(scorer)]) = &mut self.seats else { return };
        if scorer.is_unplayed() {
            scorer.set_options(setter, row_limit);
        }
        let Seat::Guesser(guesser) = left else { return };
        let now = guesser.level();
        let waits = !guesser.board().is_empty() || (self.series.is_some() && !scorer.is_unplayed());
        if let Some(series) = &mut self.series {
            series.next_level = Some(level).filter(|_| level != now && waits);
        }
        if level != now && !waits {
            *guesser = Guesser::new(self.seeds.rules, guesser.seed(), level, guesser.target());
            // Each level has a tally of its own.
            self.new_series();
        }
    }

    pub(super) fn set_first_to(&mut self, first_to: Option<Limit>) {
        if let Some(series) = &mut self.series
            && !self.mode.has_fixed_target()
        {
            series.first_to = first_to;
        }
    }

    /// Whether the Scorer may have a row limit or the evasive setter. A contest is played on equal
    /// terms, and a daily target is the same for everyone.
    pub(crate) fn takes_scorer_options(&self) -> bool {
        !self.links_seats() && !self.mode.has_fixed_target()
    }

    pub(crate) fn next_setter(&self) -> Setter {
        let wanted = self.setup.setter;
        let allowed = self.takes_scorer_options() && wanted.is_offered(self.rules());
        if allowed { wanted } else { Setter::Fair }
    }

    pub(crate) fn next_row_limit(&self) -> Option<Limit> {
        self.setup.row_limit.filter(|_| self.takes_scorer_options())
    }

    /// The names of the level or setter in use and of the one chosen for the next game, if they
    /// differ while a game is under way.
    pub(crate) fn postponed_choice(&self) -> Option<[&'static str; 2]> {
        let level =
            self.guesser().map(|guesser| [guesser.level(), self.setup.level].map(Level::name));
        let setter =
            self.scorer().map(|scorer| [scorer.setter(), self.next_setter()].map(Setter::name));
        level.into_iter().chain(setter).find(|[now, next]| now != next && self.is_under_way())
    }

    /// Whether a row limit is set that this game ignores, because it is played on equal terms.
    pub(crate) fn ignores_row_limit(&self) -> bool {
        self.is_on_equal_terms() && self.setup.row_limit.is_some()
    }

    pub(crate) fn ignores_setter(&self) -> bool {
        self.is_on_equal_terms() && self.setup.setter != Setter::Fair
    }

    fn is_on_equal_terms(&self) -> bool {
        matches!(self.seats[Side::Right], Seat::Scorer(_)) && !self.takes_scorer_options()
    }
}
