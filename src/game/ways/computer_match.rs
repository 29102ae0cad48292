//! A match: the player and the computer take turns, and the fewest guesses wins.

use super::{Deck, ModeRules, Way, plain::Plain, results_of_panes};
use crate::game::{
    model::{GameId, Origin, Outcome, Series, Setup, Side, Verdict},
    panes::{Pane, Panes},
};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Match {
    pub(crate) series: Series,
}

impl Default for Match {
    fn default() -> Self {
        Self { series: Series::new(Side::Right) }
    }
}

impl ModeRules for Match {
    fn way(&self, origin: Origin) -> Way {
        if let Origin::Daily(date) = origin { Way::DailyMatch(date) } else { Way::Match }
    }

    fn deal(&mut self, side: Side, deck: &mut Deck, setup: Setup) -> Pane {
        Plain {}.deal(side, deck, setup)
    }

    fn series(&self) -> Option<Series> {
        Some(self.series)
    }

    fn set_series(&mut self, series: Series) {
        self.series = series;
    }

    fn would_forfeit(&self, panes: &Panes) -> bool {
        panes.verdict().is_none() && !panes[Side::Right].clues().is_empty()
    }

    fn is_under_way(&self, panes: &Panes) -> bool {
        let by_hand = panes.guesser().is_some_and(|guesser| guesser.target().is_none());
        let has_scored = by_hand && !panes[Side::Left].clues().is_empty();
        self.would_forfeit(panes) || (has_scored && panes.verdict().is_none())
    }

    fn results(&self, panes: &Panes, verdict: Option<Verdict>) -> Vec<(GameId, Outcome)> {
        let mut results = results_of_panes(panes);
        if let (Some(verdict), Some(guesser), Some(scorer)) =
            (verdict, panes.guesser(), panes[Side::Right].scorer())
        {
            let (level, assisted) = (guesser.level(), scorer.is_assisted());
            let outcome = Outcome::Match { level, verdict, assisted };
            results.push((GameId::of(guesser.seed(), b"match..."), outcome));
        }
        results
    }

    fn heading(&self) -> Option<String> {
        Some("Match".into())
    }
}
