//! The boards that have names.

use super::Rules;

/// A short name for a board, which may also choose how its symbols are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    pub(crate) name: &'static str,
    pub(crate) rules: Rules,
    /// The preset's own symbols, if any, in the syntax of `--symbols`.
    pub(crate) symbols: Option<&'static str>,
}

const PRESETS: [Preset; 5] = [
    Preset { name: "mark4", rules: Rules::MARK4, symbols: None },
    Preset { name: "mastermind", rules: Rules::MASTERMIND, symbols: None },
    Preset { name: "super", rules: Rules::SUPER, symbols: None },
    Preset { name: "baseball", rules: Rules::plain(3, 9, true), symbols: Some("1-9") },
    Preset { name: "junior", rules: Rules::plain(3, 5, true), symbols: Some("colours") },
];

impl Preset {
    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        PRESETS.into_iter().map(|preset| preset.name)
    }

    /// The preset that a board's name begins with, if any. House rules may follow it.
    pub(crate) fn named_in(board: &str) -> Option<Self> {
        let name = board.split('-').next()?.trim();
        PRESETS.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }
}
