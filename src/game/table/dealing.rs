//! Setting a table up, dealing its next games, and applying the options to them.

use std::mem::discriminant;

use super::{Table, results::Ledger};
use crate::{
    engine::{
        board::{Code, Rules, Seed},
        strategy::Player,
    },
    game::{
        model::{Limit, Origin, Refusal, Series, Setter, Setup, Side, Verdict},
        panes::{Guesser, Pane, Panes},
        ways::{Deck, Mode, Way},
    },
};

impl Table {
    /// A challenge is played on its own board, and it and the daily game have their own origin.
    pub(crate) fn new(way: &Way, mut deck: Deck, setup: Setup) -> Self {
        deck.origin = way.only_game().unwrap_or(deck.origin);
        if let Way::Challenge(challenge) = way {
            deck.rules = challenge.rules();
        }
        let mut table = Self::dealt(Mode::new(way), deck, setup);
        table.set_first_to(setup.first_to);
        table.set_setup(setup);
        table
    }

    /// A Scorer alone, in which the user of `mm` looks for `target`.
    pub(crate) fn line_scorer(rules: Rules, target: Code) -> Self {
        Self::for_line(Mode::of_line(target), rules)
    }

    /// A helper alone, in which `player` guesses for `mm`.
    pub(crate) fn line_helper(rules: Rules, player: Player) -> Self {
        Self::for_line(Mode::of_line(player), rules)
    }

    fn for_line(mode: Mode, rules: Rules) -> Self {
        Self::dealt(mode, Deck::new(rules, Seed::default(), Origin::Seeded), Setup::default())
    }

    fn dealt(mut mode: Mode, mut deck: Deck, setup: Setup) -> Self {
        let panes = Panes(Side::BOTH.map(|side| mode.rules_mut().deal(side, &mut deck, setup)));
        Self { deck, setup, mode, panes, ledger: Ledger::default(), chances: None }
    }

    /// A table with the games of a save, left then right, whose results have been recorded.
    /// Gives nothing if they are not the games that `mode` has.
    pub(crate) fn resume(mode: Mode, deck: Deck, saved: [Option<Pane>; 2]) -> Option<Self> {
        let mut table = Self::dealt(mode.clone(), deck, Setup::default());
        for (side, saved) in Side::BOTH.into_iter().zip(saved) {
            let pane = &mut table.panes[side];
            match (&*pane, saved) {
                (Pane::Guesser(_) | Pane::Scorer(_) | Pane::Helper(_), None) => return None,
                (_, None) => {}
                (Pane::Empty, Some(puzzle @ Pane::Scorer(_))) if side == Side::Right => {
                    *pane = puzzle;
                }
                (dealt, Some(saved)) if discriminant(dealt) == discriminant(&saved) => {
                    *pane = saved;
                }
                _ => return None,
            }
        }
        // Dealing has changed the mode as for a new game, which is right only if none was saved.
        if table.panes[Side::Right] != Pane::Empty {
            table.mode = mode;
        }
        let fits_deck = match table.way() {
            Way::Challenge(code) if code.rules() != deck.rules => false,
            way => way.only_game().unwrap_or(Origin::Random) == deck.origin,
        };
        table.update();
        table.ledger = Ledger::holding(table.results(table.verdict()));
        fits_deck.then_some(table)
    }

    /// Passes over the games that another table of the same seed has dealt.
    pub(crate) fn deal_after(&mut self, other: Deck) {
        self.deck = self.deck.after(other);
    }

    pub(super) fn new_game(&mut self, side: Side) -> Result<(), Refusal> {
        let sides = if self.mode.rules().has_separate_panes() { &[side][..] } else { &Side::BOTH };
        if sides.contains(&Side::Right) {
            if self.deck.origin.is_only_game() {
                return Err(Refusal::OnlyGame);
            }
            let verdict = self.abandon();
            self.advance_series(verdict);
        }
        self.deal(sides);
        Ok(())
    }

    pub(super) fn deal(&mut self, sides: &[Side]) {
        for &side in sides {
            self.panes[side] = self.mode.rules_mut().deal(side, &mut self.deck, self.setup);
        }
        self.chances = None;
        self.apply_options();
        // The results of the games replaced stand for good, and are not withdrawn with them.
        self.ledger.forget_all_but(self.results(self.verdict()));
    }

    pub(super) fn advance_series(&mut self, verdict: Option<Verdict>) {
        match self.series().zip(verdict) {
            Some((series, verdict)) if series.winner(verdict).is_some() => self.new_series(),
            Some((series, verdict)) => self.mode.rules_mut().set_series(series.next(verdict)),
            None => {}
        }
    }

    pub(super) fn new_series(&mut self) {
        if let Some(series) = Mode::new(&self.way()).rules().series() {
            self.mode.rules_mut().set_series(Series { first_to: self.setup.first_to, ..series });
        }
    }

    fn set_first_to(&mut self, first_to: Option<Limit>) {
        if let Some(series) = self.series().filter(|_| !self.deck.origin.is_only_game()) {
            self.mode.rules_mut().set_series(Series { first_to, ..series });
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
        if let Some(helper) = self.panes.helper_mut().filter(|_| setup.rows != old.rows)
            && (helper.board().is_empty() || helper.rows().is_none())
        {
            helper.set_rows(setup.rows.map(Limit::get));
        }
        self.apply_options();
        self.update();
    }

    fn apply_options(&mut self) {
        let (setter, rows) = (self.next_setter(), self.next_rows());
        let Panes([left, right]) = &mut self.panes;
        let Pane::Scorer(scorer) = right else { return };
        if scorer.is_unplayed() && scorer.given().is_none() {
            scorer.set_options(setter, rows);
        }
        if let Pane::Guesser(guesser) = left {
            let match_begun = self.mode.rules().series().is_some() && !scorer.is_unplayed();
            if guesser.level() != self.setup.level && guesser.board().is_empty() && !match_begun {
                let (seed, target) = (guesser.seed(), guesser.target());
                *guesser = Guesser::new(self.deck.rules, seed, self.setup.level, target);
            }
        }
    }

    /// Whether the Scorer may have a last row or the evasive setter. A contest is played on equal
    /// terms, and a daily target is the same for everyone.
    pub(crate) fn takes_scorer_options(&self) -> bool {
        self.mode.rules().has_separate_panes() && !self.deck.origin.is_only_game()
    }

    pub(crate) fn next_setter(&self) -> Setter {
        let wanted = self.setup.setter;
        let allowed = self.takes_scorer_options() && wanted.is_offered(self.rules());
        if allowed { wanted } else { Setter::Fair }
    }

    pub(crate) fn next_rows(&self) -> Option<Limit> {
        self.setup.rows.filter(|_| self.takes_scorer_options())
    }

    /// Does what follows from any change.
    pub(super) fn update(&mut self) {
        let assistance = self.assistance();
        for scorer in self.panes.0.iter_mut().filter_map(Pane::scorer_mut) {
            scorer.note_assistance(assistance);
        }
        self.mode.rules_mut().update(&mut self.panes, self.setup);
        self.record(self.verdict());
    }
}
