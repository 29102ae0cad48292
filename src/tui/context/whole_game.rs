//! Whole games by name: a board, its symbols and its rows, as people know them.

use crate::{
    engine::{board::Rules, notation::Symbols},
    game::{Limit, screen_board},
    store::Settings,
};

pub(crate) struct WholeGame {
    pub(crate) name: &'static str,
    /// As `--rules` takes it.
    board: &'static str,
    symbols: &'static str,
    rows: Option<usize>,
}

pub(crate) const WHOLE_GAMES: [WholeGame; 5] = [
    WholeGame { name: "Mark4", board: "mark4", symbols: "from 0", rows: None },
    WholeGame { name: "Mastermind", board: "mastermind", symbols: "colours", rows: Some(10) },
    WholeGame { name: "Super", board: "super", symbols: "colours", rows: Some(12) },
    WholeGame { name: "Baseball", board: "baseball", symbols: "from 1", rows: None },
    WholeGame { name: "Junior", board: "junior", symbols: "colours", rows: None },
];

impl WholeGame {
    fn rules(&self) -> Rules {
        screen_board(self.board).expect("each is a preset").rules
    }

    /// The symbols in which this board is usually played, if it is that of a whole game.
    pub(super) fn usual_symbols(rules: Rules) -> Option<Symbols> {
        WHOLE_GAMES.iter().find(|game| game.rules() == rules).map(|game| game.symbols.into())
    }

    pub(crate) fn applied_to(&self, draft: &Settings) -> Settings {
        let mut settings = Settings { symbols: self.symbols.into(), ..draft.clone() };
        settings.rules = self.rules();
        settings.setup.row_limit = self.rows.and_then(Limit::new);
        settings
    }
}
