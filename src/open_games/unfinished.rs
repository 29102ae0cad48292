//! The list of unfinished games, through which every one of them can be reached.

use std::{cmp::Reverse, path::PathBuf, time::Duration};

use super::{OpenElsewhere, OpenGames, game::OpenGame, saves};
use crate::{
    engine::board::Rules,
    game::{GameMode, Side, wording},
    store::saved::SavedGame,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnfinishedGame {
    pub(crate) rules: Rules,
    pub(crate) mode: GameMode,
    /// The number of rows in the left seat and in the right seat.
    pub(crate) rows: [usize; 2],
    /// How its series stands, in words.
    pub(crate) standing: Option<String>,
    /// The time of the last move. This also tells two games of one mode apart.
    moved: Option<Duration>,
    /// The path of the save, or `None` if this window has the game open.
    path: Option<PathBuf>,
}

impl UnfinishedGame {
    fn of(SavedGame { session, moved, .. }: &SavedGame, path: Option<PathBuf>) -> Option<Self> {
        session.is_unfinished().then(|| Self {
            rules: session.rules(),
            mode: session.mode().clone(),
            rows: Side::BOTH.map(|side| session.seat(side).clues().len()),
            standing: wording::standing(session),
            moved: *moved,
            path,
        })
    }

    fn is(&self, game: &OpenGame) -> bool {
        Self::of(&game.game, None).as_ref() == Some(self)
    }
}

impl OpenGames {
    /// Lists the unfinished games on every board, most recently played first. This reads the saves.
    pub(crate) fn unfinished(&self) -> Vec<UnfinishedGame> {
        let mut games: Vec<_> =
            self.own_games().filter_map(|own| UnfinishedGame::of(&own.game, None)).collect();
        for (path, saved) in saves::peek_at_all(&self.opener.store) {
            let is_own = self.own_games().any(|own| own.path() == Some(&path));
            // When the player chose the seed, ordinary games always start from the beginning.
            if !is_own && (!self.opener.seeded || saved.session.mode().has_fixed_target()) {
                games.extend(UnfinishedGame::of(&saved, Some(path)));
            }
        }
        games.sort_by_key(|game| Reverse(game.moved));
        games
    }

    /// Goes back to one of the [unfinished](Self::unfinished) games.
    pub(crate) fn resume(&mut self, wanted: &UnfinishedGame) -> Result<(), OpenElsewhere> {
        if let Some(index) = self.waiting.iter().position(|game| wanted.is(game)) {
            let game = self.waiting.remove(index);
            self.replace_shown(game);
        } else if let Some(path) = wanted.path.clone() {
            let seed = self.opener.seeds(wanted.rules).seed;
            let mut game =
                saves::take(&mut self.opener.store, path, seed).ok_or(OpenElsewhere::Game)?;
            self.opener.prepare(&mut game);
            self.replace_shown(game);
        }
        self.apply_setup();
        Ok(())
    }
}
