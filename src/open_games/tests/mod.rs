mod failures;
mod fixed_targets;
mod model;
mod ownership;

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::{
    game::{Side, testing::*},
    store::{BoardStatistics, History, Paths, Statistics, files},
};

const BOARD: Rules = Rules::MARK4;
const SAVE: &str = "games/4x10-distinct.json";

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn store(&self) -> Store {
        Store::at(Paths::beside(self.0.path(), self.0.path(), self.0.path()))
    }

    /// The store with its clock stopped at `time`.
    fn store_at(&self, time: &str) -> Store {
        Store { clock: Clock::stopped_at(time), ..self.store() }
    }

    fn file(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.path().join("mark4"), |path, part| path.join(part))
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        files::create_folder_of(&self.file(name)).unwrap();
        fs::write(self.file(name), text).unwrap();
    }

    fn start(&self, mode: Option<GameMode>) -> OpenGames {
        OpenGames::new(self.store(), start(BOARD, mode, Seed(rand::random())))
    }

    /// Starts a window that stays open, and makes so many wrong guesses in it.
    fn play(&self, mode: GameMode, guesses: usize) -> OpenGames {
        let mut window = self.start(Some(mode));
        (0..guesses).for_each(|_| window.miss());
        window
    }

    /// The game mode and the guesses of the game that a bare start would open.
    fn resumed(&self) -> (GameMode, usize) {
        let window = self.start(None);
        (window.session().mode().clone(), window.guesses())
    }

    fn saves(&self) -> usize {
        crate::store::slots::list(&self.file("games"), |_| true).len()
    }

    fn statistics(&self) -> BoardStatistics {
        let (history, _) = History::load(&self.file("history.jsonl")).unwrap();
        Statistics::of(&history, Clock::default().now()).boards.remove(&BOARD).unwrap_or_default()
    }
}

fn today() -> Date {
    Clock::default().today()
}

fn start(rules: Rules, mode: Option<GameMode>, seed: Seed) -> Start {
    Start { rules, mode, setup: Setup::default(), chosen: Vec::new(), seed, seeded: false }
}

impl OpenGames {
    fn guesses(&self) -> usize {
        self.session().yours().board().len()
    }

    fn miss(&mut self) {
        let session = self.session();
        let is_usable =
            |&guess: &_| guess != target(session) && session.yours().check_new(guess).is_ok();
        self.apply(Move::Guess(session.rules().codes().find(is_usable).unwrap())).unwrap();
    }

    fn hit(&mut self) {
        self.apply(Move::Guess(target(self.session()))).unwrap();
    }

    /// Ends as a killed process does, with no last write.
    fn kill(mut self) {
        self.opener.store.paths = None;
    }
}
