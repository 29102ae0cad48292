//! Starting games, and matches of them.

use super::{Deck, Table};
use crate::{
    engine::{Code, Rules},
    game::{Guesser, Origin, Refusal, Scorer, Series, Setter, Setup},
};

impl Table {
    pub(crate) fn new(rules: Rules, mut deck: Deck, setup: Setup) -> Self {
        let scorer = deal_scorer(rules, &mut deck, setup.setter);
        let guesser = Guesser::new(rules, deck.guesser(), setup.level, None);
        Self { setup, ..Self::resume(deck, scorer, guesser, None) }
    }

    /// New, in the Scorer; in a match, in both panes.
    pub(crate) fn new_scorer(&mut self) {
        self.redeal(|table| {
            let verdict = table.abandon_scorer();
            table.series = table.series.map(|series| series.next(verdict));
            table.deal_scorer();
            if table.series.is_some() {
                table.deal_guesser(None);
            }
        });
    }

    /// New, in the Guesser; in a match, in both panes. With a `number`, scoring is automatic.
    pub(crate) fn new_guesser(&mut self, number: Option<Code>) {
        if self.series.is_some() {
            self.new_scorer();
        }
        self.redeal(|table| table.deal_guesser(number));
    }

    /// Whether Random would start over. In a match it only supplies the player's number, for as
    /// long as no score has been given.
    pub(crate) fn random_starts_over(&self) -> bool {
        self.series.is_none() || self.verdict().is_some() || !self.guesser.board().is_empty()
    }

    /// Random: the computer picks the player's number, and scores itself against it.
    pub(crate) fn random(&mut self) -> Result<Code, Refusal> {
        let number = self.deck.number(self.rules());
        if self.random_starts_over() {
            self.new_guesser(Some(number));
        } else {
            self.disclose(number)?;
        }
        Ok(number)
    }

    /// Starts a match, or leaves one, with new games where the present ones have been touched.
    pub(crate) fn set_match(&mut self, on: bool) {
        if on == self.series.is_some() {
            return;
        }
        self.redeal(|table| {
            table.abandon_scorer();
            table.series = on.then(Series::new);
            if !table.scorer.is_fresh() {
                table.deal_scorer();
            }
            if !table.guesser.board().is_empty() || table.guesser.target().is_some() {
                table.deal_guesser(None);
            }
        });
        self.set_setup(self.setup);
    }

    /// The level and setter apply at once to a game in which nobody has moved, and otherwise
    /// from the next.
    pub(crate) fn set_setup(&mut self, setup: Setup) {
        self.setup = setup;
        if self.scorer.is_unplayed() {
            self.scorer.change_setter(offered(self.setter(), self.rules(), self.deck.origin));
        }
        let guesser = &self.guesser;
        let begun = !guesser.board().is_empty() || (self.is_match() && !self.scorer.is_unplayed());
        if guesser.level() != setup.level && !begun {
            self.guesser =
                Guesser::new(self.rules(), guesser.seed(), setup.level, guesser.target());
        }
        self.scorer.note_assistance(setup.assistance);
    }

    fn setter(&self) -> Setter {
        if self.series.is_some() { Setter::Fair } else { self.setup.setter }
    }

    fn deal_scorer(&mut self) {
        let setter = self.setter();
        self.scorer = deal_scorer(self.rules(), &mut self.deck, setter);
    }

    fn deal_guesser(&mut self, number: Option<Code>) {
        self.guesser = Guesser::new(self.rules(), self.deck.guesser(), self.setup.level, number);
    }
}

fn deal_scorer(rules: Rules, deck: &mut Deck, wanted: Setter) -> Scorer {
    let seed = match deck.origin {
        Origin::Daily(date) => date.seed(),
        Origin::Random | Origin::Seeded => deck.scorer(),
    };
    Scorer::new(rules, seed, deck.origin, offered(wanted, rules, deck.origin))
}

/// A daily target is the same for everyone, so it cannot evade.
fn offered(wanted: Setter, rules: Rules, origin: Origin) -> Setter {
    let daily = matches!(origin, Origin::Daily(_));
    if wanted.is_offered(rules) && !daily { wanted } else { Setter::Fair }
}
