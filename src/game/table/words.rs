//! What a table and its parts are called, so that a view need not know the way to play.

use super::Table;
use crate::{
    engine::{coach::words::capitalised, notation::Symbols},
    game::{
        model::{Challenge, Origin, Setter, Side, Verdict},
        panes::{Pane, Progress},
    },
};

/// The words on a pane's frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Title {
    pub(crate) name: String,
    /// What happens in the pane. It may be empty.
    pub(crate) role: String,
}

/// The end of a contest, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Announcement {
    /// For the reader: between friends, one of whom has won, it is never a loss.
    pub(crate) verdict: Verdict,
    pub(crate) headline: String,
    pub(crate) reason: String,
}

fn guesses(count: usize) -> String {
    super::super::wording::guesses(count)
}

impl Table {
    /// Who guesses on this side, as a sentence would have it: "you", "the computer" or a name.
    pub(crate) fn player(&self, side: Side) -> &str {
        self.mode.rules().player(side)
    }

    /// What the game is called, unless it is the plain one.
    pub(crate) fn heading(&self) -> Option<String> {
        match (self.deck.origin, self.mode.rules().heading()) {
            (Origin::Daily(date), None) => Some(format!("Daily {date}")),
            (Origin::Daily(date), Some(heading)) => Some(format!("Daily {date}  {heading}")),
            (Origin::Seeded, None) => Some(format!("seed {}", self.deck.seed.0)),
            (_, heading) => heading,
        }
    }

    /// What a [`Pane::Empty`] says.
    pub(crate) fn waiting(&self) -> &str {
        self.mode.rules().waiting()
    }

    fn has_two_people(&self) -> bool {
        self.panes[Side::Left].scorer().is_some()
    }

    pub(crate) fn title(&self, side: Side) -> Title {
        let someone_else = || capitalised(self.player(side).trim_start_matches("the "));
        let (name, role) = match &self.panes[side] {
            Pane::Guesser(_) => ("Guesser".into(), "the computer guesses"),
            Pane::Scorer(scorer) if self.has_two_people() => {
                (self.player(side).into(), if scorer.is_assisted() { "assisted" } else { "" })
            }
            Pane::Scorer(scorer) if scorer.given().is_some() => {
                ("Puzzle".into(), if scorer.is_assisted() { "with hints" } else { "one answer" })
            }
            Pane::Scorer(scorer) => {
                let role = match (scorer.setter(), scorer.is_assisted()) {
                    (Setter::Evasive, false) => "evasive setter",
                    (Setter::Evasive, true) => "evasive, assisted",
                    (Setter::Fair, true) => "you guess, assisted",
                    (Setter::Fair, false) => "you guess",
                };
                ("Scorer".into(), role)
            }
            Pane::Helper(_) => ("Helper".into(), "a game played elsewhere"),
            Pane::Candidates => ("Codes left".into(), ""),
            Pane::Notes => ("Notes".into(), ""),
            Pane::Rival(_) => (someone_else(), "the same number"),
            Pane::Empty if side == Side::Left => (someone_else(), "after you"),
            Pane::Empty => ("Puzzle".into(), ""),
        };
        Title { name, role: role.into() }
    }

    pub(crate) fn announcement(&self) -> Option<Announcement> {
        let verdict = self.verdict()?;
        let series = if self.series_winner().is_some() { " THE SERIES" } else { "" };
        let rows = |side| self.panes[side].clues().len();
        let failed = |&side: &Side| self.panes[side].progress() == Progress::Failed;
        let between_people = verdict.winner().filter(|_| self.has_two_people());
        let headline = match (verdict, between_people) {
            (_, Some(winner)) => format!("{} WINS{series}", self.player(winner).to_uppercase()),
            (Verdict::Won, _) => format!("YOU WIN{series}"),
            (Verdict::Drawn, _) => "A DRAW".into(),
            (Verdict::Lost, _) => format!("YOU LOSE{series}"),
        };
        let first = between_people.unwrap_or(Side::Right);
        let reason = match (verdict, Side::BOTH.into_iter().find(failed)) {
            (Verdict::Drawn, Some(_)) => "neither of you found it".into(),
            (Verdict::Drawn, None) => format!("{} each", guesses(rows(first))),
            (_, Some(side)) if matches!(self.panes[side], Pane::Rival(_)) => {
                format!("{} did not find it", self.player(side))
            }
            (_, Some(side)) => format!("{} gave up", self.player(side)),
            (_, None) => {
                let other = first.other();
                format!("{} to {}'s {}", guesses(rows(first)), self.player(other), rows(other))
            }
        };
        let verdict = if between_people.is_some() { Verdict::Won } else { verdict };
        Some(Announcement { verdict, headline, reason })
    }

    /// A challenge to find the number of the player's finished game, which it carries along.
    pub(crate) fn challenge(&self, symbols: &Symbols) -> Option<Challenge> {
        let scorer = self.panes[Side::Right].scorer().filter(|_| !self.has_two_people())?;
        let is_game = scorer.given().is_none() && scorer.is_over();
        let challenge = Challenge::new(self.rules(), symbols, scorer.target(), scorer.seed());
        is_game.then(|| challenge.with_game(&scorer.played()))
    }
}
