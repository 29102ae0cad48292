//! The alternatives of the setting "Game".

use super::Alternative;
use crate::{
    store::Settings,
    tui::context::{PRESET_GAMES, PresetGame},
};

/// The named games, and "Custom" if the draft or the settings in force have a game with no name.
pub(super) fn alternatives(draft: &Settings, in_force: &Settings) -> Vec<Alternative> {
    let named = |game: &PresetGame| Alternative::new(game.name, draft, Ok(game.applied_to(draft)));
    let mut alternatives: Vec<_> = PRESET_GAMES.iter().map(named).collect();
    let has_no_name = |settings: &&Settings| {
        PRESET_GAMES.iter().all(|game| game.applied_to(settings) != **settings)
    };
    if let Some(custom) = [draft, in_force].into_iter().find(has_no_name) {
        let mut settings =
            Settings { rules: custom.rules, symbols: custom.symbols.clone(), ..draft.clone() };
        settings.setup.row_limit = custom.setup.row_limit;
        alternatives.push(Alternative::new("Custom", draft, Ok(settings)));
    }
    alternatives
}
