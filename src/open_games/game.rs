//! The one owner of a session, its lock, its save and its results that are not yet in the history.

use std::{io, path::Path, time::Duration};

use crate::{
    engine::board::Seed,
    game::{GameMode, Origin, Outcome, Session},
    store::{
        Store, history,
        saved::{self, SavedGame},
        slots::{self, Slot, Unusable},
        today,
    },
};

#[derive(Debug)]
pub(super) struct OpenGame {
    pub(super) game: SavedGame,
    /// Taken when there is first something to save.
    slot: Option<Slot>,
    /// The game as the save has it, so that only a change is written.
    written: Vec<u8>,
    /// Whether the save has all that there is to come back to.
    pub(super) is_saved: bool,
    /// It is neither saved nor counted.
    pub(super) is_practice: bool,
}

impl OpenGame {
    pub(super) fn new(session: Session, slot: Option<Slot>) -> Self {
        let game = SavedGame { session, moved: None, unrecorded: Vec::new() };
        Self { game, slot, written: Vec::new(), is_saved: true, is_practice: false }
    }

    /// A code that is only shown. It has no save, and its result is recorded the first time.
    pub(super) fn view_only(mut session: Session, store: &Store) -> Self {
        session.start_recording();
        let mut records = session.take_records();
        if let Some(paths) = &store.paths {
            records.retain(|it| history::find_recent(&paths.history, it.id, it.rules).is_none());
        }
        let mut game = Self::new(session, None);
        game.game.unrecorded = records;
        game
    }

    /// The game in the slot, or the slot back if it is empty. Its later games come from `seed`
    /// and not from the save, so even a save that was left behind or copied deals nothing twice.
    pub(super) fn load(
        mut slot: Slot,
        seed: Seed,
        store: &mut Store,
    ) -> Result<Result<Self, Slot>, Unusable> {
        let Some(game) = slot.load(seed, &mut store.warnings)? else { return Ok(Err(slot)) };
        Ok(Ok(Self {
            written: saved::write(&game),
            game,
            slot: Some(slot),
            is_saved: true,
            is_practice: false,
        }))
    }

    pub(super) fn session(&self) -> &Session {
        &self.game.session
    }

    pub(super) fn moved(&self) -> Option<Duration> {
        self.game.moved
    }

    /// Whether there is nothing left to write.
    pub(super) fn is_safe(&self) -> bool {
        self.is_saved && self.game.unrecorded.is_empty()
    }

    /// Brings the game up to its result, if the history already has one.
    pub(super) fn sync_with_history(&mut self, store: &Store) {
        let session = &mut self.game.session;
        let id = session.game_id().filter(|_| session.origin() != Origin::Seeded);
        if let (Some(paths), Some(id)) = (&store.paths, id)
            && let Some(counted) = history::find_recent(&paths.history, id, session.rules())
        {
            session.sync_with_history(&counted);
        }
        if let Some(paths) = &store.paths {
            let rules = session.rules();
            session.record_early_verdict(|id| {
                history::find_recent(&paths.history, id, rules).is_some()
            });
        }
    }

    /// Records the session's new results, and saves it if it has changed.
    ///
    /// The history comes first. If the process dies in between, the next start finds the result
    /// there and catches up. If the history cannot be written, the results go into the save.
    pub(super) fn persist(&mut self, store: &mut Store) {
        let new = self.game.session.take_records();
        if new.iter().any(|it| it.origin.is_fixed() && matches!(it.outcome, Outcome::Scorer(_))) {
            // Where files cannot be locked, another window may have been first.
            self.sync_with_history(store);
        }
        let game = &mut self.game;
        game.unrecorded.extend(new.into_iter().chain(game.session.take_records()));
        if *game.session.mode() == GameMode::Match && game.session.is_blank() {
            game.moved = None;
        }
        let Some(paths) = store.paths.clone().filter(|_| !self.is_practice) else {
            game.unrecorded.clear();
            self.is_saved = game.moved.is_none();
            return;
        };
        if !game.unrecorded.is_empty() {
            let result = history::append(&paths.history, &game.unrecorded, today());
            if store.report(&paths.history, result) {
                store.flusher.flush_soon(&paths.history);
                game.unrecorded.clear();
            }
        }
        // A seeded game has to start from the beginning each time, and a code has all that it shows.
        self.is_saved = if game.session.origin() == Origin::Seeded
            || game.session.mode().viewer_role().is_some()
        {
            game.moved.is_none()
        } else {
            let result = self.save(&paths.games, store);
            store.report(self.slot.as_ref().map_or(&paths.games, Slot::path), result)
        };
    }

    fn save(&mut self, folder: &Path, store: &mut Store) -> io::Result<()> {
        let SavedGame { session, moved, unrecorded } = &self.game;
        if moved.is_none() && unrecorded.is_empty() && session.unreviewed().is_empty() {
            self.written.clear();
            let Some(slot) = &mut self.slot else { return Ok(()) };
            return if slot.confirm_lock() { slot.clear() } else { Ok(()) };
        }
        let bytes = saved::write(&self.game);
        if bytes != self.written {
            self.locked_slot(folder)?.write(&bytes, &mut store.flusher)?;
            self.written = bytes;
        }
        Ok(())
    }

    fn locked_slot(&mut self, folder: &Path) -> io::Result<&mut Slot> {
        if !self.slot.as_mut().is_some_and(Slot::confirm_lock) {
            let mode = self.session().mode();
            let (stem, only) = (slots::stem(self.session().rules(), mode), mode.has_fixed_target());
            let paths =
                (1..=if only { 1 } else { u32::MAX }).map(|n| slots::path(folder, &stem, n));
            self.slot = Some(Slot::first_vacant(paths)?);
        }
        self.slot.as_mut().ok_or(io::ErrorKind::NotFound.into())
    }

    /// Ends a game whose day has passed, and deletes its save once its result is in the history.
    pub(super) fn expire(mut self, store: &mut Store) {
        self.sync_with_history(store);
        self.game.session.abandon();
        self.persist(store);
        if let Some(slot) = self.slot.filter(|_| self.game.unrecorded.is_empty()) {
            slot.retire();
        }
    }
}
