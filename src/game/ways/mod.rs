//! The rules of each way to play, a file each. A new one is a file here, a variant of [`Mode`] and
//! a variant of [`Way`]; saving, the history and the views take it as it comes.

mod challenge;
mod computer_match;
mod daily;
mod deck;
mod friend;
mod helper;
mod line;
mod plain;
mod puzzle;
#[cfg(test)]
mod tests;
mod way;

pub(crate) use deck::Deck;
use serde::{Deserialize, Serialize};
pub(crate) use way::Way;

use super::{
    model::{GameId, Move, Origin, Outcome, Refusal, Series, Setup, Side, Verdict},
    panes::{Pane, Panes},
    thinking::Inquiry,
};
use crate::engine::board::Rules;

/// A way to play, with what it keeps beside the panes. This is also how it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "way", rename_all = "lowercase")]
pub(crate) enum Mode {
    Plain(plain::Plain),
    Match(computer_match::Match),
    Friend(friend::Friends),
    Daily(daily::Daily),
    Challenge(challenge::Challenged),
    Helper(helper::Helping),
    Puzzle(puzzle::Puzzles),
    #[serde(skip)]
    Line(line::Line),
}

impl Mode {
    pub(crate) fn new(way: &Way) -> Self {
        match way {
            Way::Plain => Self::Plain(plain::Plain {}),
            Way::Match | Way::DailyMatch(_) => Self::Match(Default::default()),
            Way::Friend => Self::Friend(Default::default()),
            Way::Daily(_) => Self::Daily(daily::Daily {}),
            Way::Challenge(challenge) => Self::Challenge(challenge.clone().into()),
            Way::Helper => Self::Helper(helper::Helping {}),
            Way::Puzzle => Self::Puzzle(Default::default()),
        }
    }

    /// A match that has come so far.
    pub(crate) fn of_match(series: Series) -> Self {
        Self::Match(computer_match::Match { series })
    }

    pub(crate) fn of_line(line: impl Into<line::Line>) -> Self {
        Self::Line(line.into())
    }

    pub(crate) fn rules(&self) -> &dyn ModeRules {
        match self {
            Self::Plain(mode) => mode,
            Self::Match(mode) => mode,
            Self::Friend(mode) => mode,
            Self::Daily(mode) => mode,
            Self::Challenge(mode) => mode,
            Self::Helper(mode) => mode,
            Self::Puzzle(mode) => mode,
            Self::Line(mode) => mode,
        }
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn ModeRules {
        match self {
            Self::Plain(mode) => mode,
            Self::Match(mode) => mode,
            Self::Friend(mode) => mode,
            Self::Daily(mode) => mode,
            Self::Challenge(mode) => mode,
            Self::Helper(mode) => mode,
            Self::Puzzle(mode) => mode,
            Self::Line(mode) => mode,
        }
    }
}

/// What a way to play decides. Only the first two methods have no usual answer.
pub(crate) trait ModeRules {
    fn way(&self, origin: Origin) -> Way;

    /// A new game for one side.
    fn deal(&mut self, side: Side, deck: &mut Deck, setup: Setup) -> Pane;

    /// Whether the panes have nothing to do with each other. Only then is each dealt on its own,
    /// and only then may the Scorer have a last row or the evasive setter.
    fn has_separate_panes(&self) -> bool {
        false
    }

    fn allows_assistance(&self) -> bool {
        true
    }

    /// Whether a guess that has been made before is scored and counted again.
    fn counts_repeats(&self) -> bool {
        false
    }

    /// Where the sides take turns.
    fn series(&self) -> Option<Series> {
        None
    }

    fn set_series(&mut self, _series: Series) {}

    /// Who must give a number for the other side to find, before anyone guesses.
    fn number_due(&self) -> Option<Side> {
        None
    }

    fn verdict(&self, panes: &Panes) -> Option<Verdict> {
        self.series().and_then(|_| panes.verdict())
    }

    /// Whether leaving the game now would lose it.
    fn would_forfeit(&self, _panes: &Panes) -> bool {
        false
    }

    /// Whether there are moves that a new game would throw away.
    fn is_under_way(&self, panes: &Panes) -> bool {
        self.verdict(panes).is_none() && panes.0.iter().any(Pane::is_under_way)
    }

    /// Makes a move that means something of its own here; gives nothing for any other.
    fn apply(&mut self, _made: &Move, _panes: &mut Panes) -> Option<Result<(), Refusal>> {
        None
    }

    /// Does what follows from any change to the panes or the options.
    fn update(&mut self, _panes: &mut Panes, _setup: Setup) {}

    fn think(&mut self, _panes: &mut Panes, _rules: Rules, _inquiry: &mut Inquiry) {}

    fn is_dealing(&self) -> bool {
        false
    }

    /// The results that stand, if the game has this verdict.
    fn results(&self, panes: &Panes, _verdict: Option<Verdict>) -> Vec<(GameId, Outcome)> {
        results_of_panes(panes)
    }

    /// What the game is called, beside the board.
    fn heading(&self) -> Option<String> {
        None
    }

    /// Who guesses on this side, as a sentence would have it.
    fn player(&self, side: Side) -> &str {
        if side == Side::Left { "the computer" } else { "you" }
    }

    /// What an empty pane says.
    fn waiting(&self) -> &str {
        "The computer plays the same number once you have finished."
    }
}

/// The player's finished game and the computer's.
fn results_of_panes(panes: &Panes) -> Vec<(GameId, Outcome)> {
    let scorer = panes[Side::Right].scorer().filter(|scorer| scorer.is_over());
    let guesser = panes.guesser().filter(|guesser| guesser.is_solved());
    let yours = scorer.map(|scorer| (scorer.id(), Outcome::Scorer(scorer.played())));
    let its = guesser.map(|guesser| {
        let (level, guesses) = (guesser.level(), guesser.board().len());
        (GameId::of(guesser.seed(), b"guesser."), Outcome::Guesser { level, guesses })
    });
    yours.into_iter().chain(its).collect()
}
