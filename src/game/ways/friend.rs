//! Two friends at one keyboard. Each gives a number for the other to find, and they take turns.

use serde::{Deserialize, Deserializer, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{Deck, ModeRules, Way};
use crate::{
    engine::notation::printable,
    game::{
        model::{GameId, Move, Origin, Outcome, Refusal, Series, Setup, Side, Verdict},
        panes::{Pane, Panes},
    },
};

/// The most characters of a name. Two must fit in the header.
const LONGEST_NAME: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Friends {
    series: Series,
    /// Left, then right.
    names: [Name; 2],
    /// Until a number is given, its pane holds a random one.
    number_due: Option<Side>,
}

/// Safe to show, and empty if none was given.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Name(String);

impl Name {
    fn new(text: &str) -> Self {
        // A pile of combining marks is one character, however long.
        let text: String = printable(text.trim()).chars().take(8 * LONGEST_NAME).collect();
        Self(text.trim().graphemes(true).take(LONGEST_NAME).collect::<String>().trim().into())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&String::deserialize(deserializer)?))
    }
}

impl Default for Friends {
    fn default() -> Self {
        Self { series: Series::new(Side::Left), names: Default::default(), number_due: None }
    }
}

impl Friends {
    fn take_number(&mut self, made: &Move, panes: &mut Panes) -> Result<(), Refusal> {
        let giver = self.number_due.ok_or(Refusal::NotInThisMode)?;
        if let (Move::Disclose(number), Some(scorer)) = (made, panes[giver.other()].scorer_mut()) {
            scorer.set_target(*number)?;
        }
        self.number_due = (giver == Side::Left).then_some(Side::Right);
        Ok(())
    }
}

impl ModeRules for Friends {
    fn way(&self, _: Origin) -> Way {
        Way::Friend
    }

    fn deal(&mut self, _: Side, deck: &mut Deck, _: Setup) -> Pane {
        self.number_due = Some(Side::Left);
        Pane::Scorer(deck.scorer())
    }

    fn series(&self) -> Option<Series> {
        Some(self.series)
    }

    fn set_series(&mut self, series: Series) {
        self.series = series;
    }

    fn number_due(&self) -> Option<Side> {
        self.number_due
    }

    fn is_under_way(&self, panes: &Panes) -> bool {
        panes.verdict().is_none() && self.number_due != Some(Side::Left)
    }

    fn apply(&mut self, made: &Move, panes: &mut Panes) -> Option<Result<(), Refusal>> {
        match made {
            Move::Disclose(_) | Move::Random => Some(self.take_number(made, panes)),
            Move::Name(side, name) => {
                self.names[*side as usize] = Name::new(name);
                Some(Ok(()))
            }
            _ => None,
        }
    }

    /// Neither game is the owner's alone, so only the verdict counts.
    fn results(&self, panes: &Panes, verdict: Option<Verdict>) -> Vec<(GameId, Outcome)> {
        let game = panes[Side::Right].scorer().zip(verdict);
        Vec::from_iter(game.map(|(scorer, verdict)| (scorer.id(), Outcome::Friends(verdict))))
    }

    fn heading(&self) -> Option<String> {
        Some("Friends".into())
    }

    fn player(&self, side: Side) -> &str {
        match self.names[side as usize].0.as_str() {
            "" => ["Player 1", "Player 2"][side as usize],
            name => name,
        }
    }
}
