//! Preset games: a board, its symbols and its row limit, under the name that people know.

use crate::{
    engine::{board::Rules, notation::Symbols},
    game::{Limit, screen_board},
    store::Settings,
};

pub(crate) struct PresetGame {
    pub(crate) name: &'static str,
    /// The board, written as `--rules` takes it.
    board: &'static str,
    symbols: &'static str,
    rows: Option<usize>,
}

pub(crate) const PRESET_GAMES: [PresetGame; 5] = [
    PresetGame { name: "Mark4", board: "mark4", symbols: "from 0", rows: None },
    PresetGame { name: "Mastermind", board: "mastermind", symbols: "colours", rows: Some(10) },
    PresetGame { name: "Super", board: "super", symbols: "colours", rows: Some(12) },
    PresetGame { name: "Baseball", board: "baseball", symbols: "from 1", rows: None },
    PresetGame { name: "Junior", board: "junior", symbols: "colours", rows: None },
];

impl PresetGame {
    fn rules(&self) -> Rules {
        screen_board(self.board).expect("each is a preset").rules
    }

    /// The symbols in which this board is usually played, if it is that of a preset game.
    pub(super) fn usual_symbols(rules: Rules) -> Option<Symbols> {
        PRESET_GAMES.iter().find(|game| game.rules() == rules).map(|game| game.symbols.into())
    }

    pub(crate) fn applied_to(&self, draft: &Settings) -> Settings {
        let mut settings = Settings { symbols: self.symbols.into(), ..draft.clone() };
        settings.rules = self.rules();
        settings.setup.row_limit = self.rows.and_then(Limit::new);
        settings
    }
}
