//! Whole games by name: a board, its symbols and its rows, as people know them.

use super::Alternative;
use crate::{
    game::{Limit, screen_board},
    store::Settings,
};

struct WholeGame {
    name: &'static str,
    /// As `--rules` takes it.
    board: &'static str,
    symbols: &'static str,
    rows: Option<usize>,
}

const GAMES: [WholeGame; 5] = [
    WholeGame { name: "Mark4", board: "mark4", symbols: "from 0", rows: None },
    WholeGame { name: "Mastermind", board: "mastermind", symbols: "colours", rows: Some(10) },
    WholeGame { name: "Super", board: "super", symbols: "colours", rows: Some(12) },
    WholeGame { name: "Baseball", board: "baseball", symbols: "from 1", rows: None },
    WholeGame { name: "Junior", board: "junior", symbols: "colours", rows: None },
];

impl WholeGame {
    fn applied_to(&self, draft: &Settings) -> Settings {
        let mut settings = Settings { symbols: self.symbols.into(), ..draft.clone() };
        settings.rules = screen_board(self.board).expect("each is a preset").rules;
        settings.setup.row_limit = self.rows.and_then(Limit::new);
        settings
    }
}

/// The named games, and "Custom" if the draft or the settings in force have a game with no name.
pub(super) fn alternatives(draft: &Settings, in_force: &Settings) -> Vec<Alternative> {
    let named = |game: &WholeGame| Alternative::new(game.name, draft, Ok(game.applied_to(draft)));
    let mut alternatives: Vec<_> = GAMES.iter().map(named).collect();
    let has_no_name =
        |settings: &&Settings| GAMES.iter().all(|game| game.applied_to(settings) != **settings);
    if let Some(custom) = [draft, in_force].into_iter().find(has_no_name) {
        let mut settings =
            Settings { rules: custom.rules, symbols: custom.symbols.clone(), ..draft.clone() };
        settings.setup.row_limit = custom.setup.row_limit;
        alternatives.push(Alternative::new("Custom", draft, Ok(settings)));
    }
    alternatives
}
