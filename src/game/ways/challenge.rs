//! A number from a friend. Once the player has finished, the left pane shows the friend's game on
//! it, or the computer's if the code carries none.

use super::{Deck, ModeRules, Way, daily::show_rival, results_of_panes};
use crate::game::{
    model::{Challenge, GameId, Origin, Outcome, Setup, Side, Verdict},
    panes::{Pane, Panes, Scorer},
};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Challenged {
    code: Challenge,
}

impl From<Challenge> for Challenged {
    fn from(code: Challenge) -> Self {
        Self { code }
    }
}

impl ModeRules for Challenged {
    fn way(&self, _: Origin) -> Way {
        Way::Challenge(self.code.clone())
    }

    fn deal(&mut self, side: Side, _: &mut Deck, _: Setup) -> Pane {
        let code = &self.code;
        match side {
            Side::Left => Pane::Empty,
            Side::Right => Pane::Scorer(Scorer::against(code.rules(), code.seed(), code.target())),
        }
    }

    fn verdict(&self, panes: &Panes) -> Option<Verdict> {
        panes.verdict().filter(|_| self.code.has_game())
    }

    fn update(&mut self, panes: &mut Panes, _: Setup) {
        show_rival(panes, || self.code.has_game().then(|| self.code.clues()));
    }

    fn results(&self, panes: &Panes, verdict: Option<Verdict>) -> Vec<(GameId, Outcome)> {
        let id = GameId::of(self.code.seed(), b"verdict.");
        let mut results = results_of_panes(panes);
        results.extend(verdict.map(|verdict| (id, Outcome::Challenge(verdict))));
        results
    }

    fn heading(&self) -> Option<String> {
        let help = if self.code.was_assisted() { " (your friend had help)" } else { "" };
        Some(format!("Challenge{help}"))
    }

    fn player(&self, side: Side) -> &str {
        match side {
            Side::Left if self.code.has_game() => "your friend",
            Side::Left => "the computer",
            Side::Right => "you",
        }
    }

    fn waiting(&self) -> &str {
        if self.code.has_game() {
            "Your friend's game on this number shows here once you have finished."
        } else {
            "The computer plays the same number once you have finished."
        }
    }
}
