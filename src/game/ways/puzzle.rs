//! Puzzles: a Scorer that begins with a few scored rows, and has one row left for the answer.

use serde::{Deserialize, Serialize};

use super::{Deck, ModeRules, Way};
use crate::{
    engine::{
        board::{Error, Rules, Seed},
        coach::{Grade, Puzzle},
    },
    game::{
        model::{Ending, GameId, Origin, Outcome, Setup, Side, Verdict},
        panes::{Pane, Panes, Scorer},
        thinking::{Inquiry, Solver},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzles {
    /// Of the present puzzle.
    grade: Grade,
    /// Until the puzzle has been made; after that its Scorer has the seed.
    #[serde(skip)]
    seed: Option<Seed>,
    /// Why there is no puzzle.
    #[serde(skip)]
    obstacle: Option<String>,
}

impl ModeRules for Puzzles {
    fn way(&self, _: Origin) -> Way {
        Way::Puzzle
    }

    fn deal(&mut self, side: Side, deck: &mut Deck, setup: Setup) -> Pane {
        if side == Side::Left {
            return Pane::Notes;
        }
        *self = Self { grade: setup.grade, seed: Some(deck.scorer_seed()), obstacle: None };
        Pane::Empty
    }

    /// It would fill the answer into the notes.
    fn allows_assistance(&self) -> bool {
        false
    }

    /// A new grade replaces a puzzle that the player has not begun.
    fn update(&mut self, panes: &mut Panes, setup: Setup) {
        let pane = &mut panes[Side::Right];
        if setup.grade != self.grade && pane.is_fresh() {
            let seed = pane.scorer().map(Scorer::seed).or(self.seed).unwrap_or_default();
            *self = Self { grade: setup.grade, seed: Some(seed.child(0)), obstacle: None };
            *pane = Pane::Empty;
        }
    }

    fn is_dealing(&self) -> bool {
        self.seed.is_some() && self.obstacle.is_none()
    }

    fn think(&mut self, panes: &mut Panes, rules: Rules, inquiry: &mut Inquiry) {
        let Some(seed) = self.seed.filter(|_| self.is_dealing()) else { return };
        match inquiry.ask(generate, (rules, self.grade, seed)) {
            Some(Ok(puzzle)) => {
                panes[Side::Right] = Pane::Scorer(Scorer::of_puzzle(&puzzle, seed));
                self.seed = None;
            }
            Some(Err(reason)) => self.obstacle = Some(reason),
            None => {}
        }
    }

    fn results(&self, panes: &Panes, _: Option<Verdict>) -> Vec<(GameId, Outcome)> {
        let result = panes[Side::Right].scorer().and_then(|scorer| {
            let (solved, assisted) = (scorer.ending()? == Ending::Solved, scorer.is_assisted());
            Some((scorer.id(), Outcome::Puzzle { grade: self.grade, solved, assisted }))
        });
        Vec::from_iter(result)
    }

    fn heading(&self) -> Option<String> {
        Some(format!("Puzzle, {}", self.grade.name()))
    }

    fn waiting(&self) -> &str {
        self.obstacle.as_deref().unwrap_or("Making a puzzle…")
    }
}

/// A puzzle, or why the board has none.
fn generate(
    &(rules, grade, seed): &(Rules, Grade, Seed),
    solver: &Solver,
) -> Result<Result<Puzzle, String>, Error> {
    match Puzzle::generate(rules, grade, seed, &solver.watch) {
        Err(error @ Error::TooLarge { .. }) => Ok(Err(error.to_string())),
        found => Ok(found?.ok_or_else(|| Puzzle::none_found(rules, grade))),
    }
}
