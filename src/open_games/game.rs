//! An open game, which owns a session, its lock, its save and its unrecorded results.

use std::{io, path::Path, time::Duration};

use crate::{
    engine::board::Seed,
    game::{GameId, GameMode, Origin, Outcome, Record, Session, wording},
    store::{
        Store, history,
        saved::{self, SavedGame},
        slots::{self, Slot, Unusable},
    },
};

/// A challenge may come back long after its target was seen, so this much of the history is searched
/// for its result: about a quarter of a million lines.
const BYTES_SEARCHED_FOR_CHALLENGE: u64 = 1 << 26;

#[derive(Debug)]
pub(super) struct OpenGame {
    pub(super) game: SavedGame,
    /// The save file and its lock, acquired when there is first something to save.
    slot: Option<Slot>,
    /// The serialised game as last saved, used to skip the write when nothing has changed.
    written: Vec<u8>,
    /// Whether the save holds everything needed to resume the game.
    pub(super) is_saved: bool,
    /// Whether this is a practice game, which is neither saved nor counted.
    pub(super) is_practice: bool,
    /// Whether this is a challenge on the number of a day that had passed when it was opened. It then
    /// counts as a challenge, and not for that day's streak.
    pub(super) is_late: bool,
}

impl OpenGame {
    pub(super) fn new(session: Session, slot: Option<Slot>) -> Self {
        let game =
            SavedGame { session, moved: None, unrecorded: Vec::new(), unconfirmed_verdict: None };
        Self { game, slot, written: Vec::new(), is_saved: true, is_practice: false, is_late: false }
    }

    /// A game that is neither saved nor counted. `why` is the reason that the player is given.
    pub(super) fn practice(session: Session, why: &str, store: &mut Store) -> Self {
        store.warnings.push(format!("{why}, so it is only practice and is not counted."));
        Self { is_practice: true, ..Self::new(session, None) }
    }

    /// Loads the game in the slot, or returns the slot if it is empty. Later games come from `seed`
    /// and not from the save, so even a stale or copied save never repeats a game.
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
            is_late: false,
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

    /// Updates the game to match its result, if the history already has one.
    pub(super) fn sync_with_history(&mut self, store: &Store) {
        let id = self.session().game_id().filter(|_| self.session().origin() != Origin::Seeded);
        if let Some(counted) = id.and_then(|id| self.find_result(store, id)) {
            self.game.session.sync_with_history(&counted);
        }
        if let Some(verdict) = self.game.unconfirmed_verdict.take() {
            self.record_once(store, verdict);
        }
    }

    /// Queues `record` for the history, unless the history already has a result with the same id.
    pub(super) fn record_once(&mut self, store: &Store, record: Record) {
        if self.find_result(store, record.id).is_none() {
            self.game.unrecorded.push(record);
        }
    }

    fn find_result(&self, store: &Store, id: GameId) -> Option<Record> {
        let is_challenge = self.session().mode().challenge().is_some();
        let length =
            if is_challenge { BYTES_SEARCHED_FOR_CHALLENGE } else { history::RECENT_BYTES };
        store.find_result(length, id, self.session().rules())
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.slot.as_ref().map(Slot::path)
    }

    /// Describes the results and moves that exist only in this window because a write failed.
    pub(super) fn unsaved_parts(&self) -> Vec<String> {
        let session = self.session();
        if self.is_saved || self.is_practice {
            return Vec::new();
        }
        let mode = wording::mode_name(session.mode().kind());
        let game = format!("{mode} on {}", session.rules());
        let has_progress = session.is_unfinished() && session.origin() != Origin::Seeded;
        let results =
            (!self.game.unrecorded.is_empty()).then(|| format!("your latest results in {game}"));
        results
            .into_iter()
            .chain(has_progress.then(|| format!("your latest moves in {game}")))
            .collect()
    }

    /// Records the session's new results, and saves it if it has changed.
    ///
    /// The history comes first. If the process dies in between, the next start finds the result
    /// there and catches up. If the history cannot be written, the results go into the save.
    pub(super) fn persist(&mut self, store: &mut Store) {
        let new = self.game.session.take_records();
        let ends_fixed_game = new
            .iter()
            .any(|record| record.origin.is_fixed() && matches!(record.outcome, Outcome::Scorer(_)));
        if ends_fixed_game {
            // Where files cannot be locked, another window may have recorded a result first.
            self.sync_with_history(store);
        }
        let game = &mut self.game;
        for mut record in new.into_iter().chain(game.session.take_records()) {
            if self.is_late {
                record.origin = Origin::Challenge;
            }
            game.unrecorded.push(record);
        }
        if *game.session.mode() == GameMode::Match && game.session.is_blank() {
            game.moved = None;
        }
        let Some(paths) = store.paths.clone().filter(|_| !self.is_practice) else {
            game.unrecorded.clear();
            self.is_saved = game.moved.is_none();
            return;
        };
        if !game.unrecorded.is_empty() {
            let result = history::append(&paths.history, &game.unrecorded, store.clock.now());
            if store.report(&paths.history, result) {
                store.flusher.flush_soon(&paths.history);
                game.unrecorded.clear();
            }
        }
        // Two kinds of game are never saved: a seeded game must start from the beginning each time,
        // and a view-only challenge code already holds all that it shows.
        self.is_saved = if game.session.origin() == Origin::Seeded
            || game.session.mode().viewer_role().is_some()
        {
            game.moved.is_none() && game.unrecorded.is_empty()
        } else {
            let result = self.save(&paths.games, store);
            store.report(self.slot.as_ref().map_or(&paths.games, Slot::path), result)
        };
    }

    fn save(&mut self, folder: &Path, store: &mut Store) -> io::Result<()> {
        let SavedGame { session, moved, unrecorded, .. } = &self.game;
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
            let stem = slots::stem(self.session().rules(), mode);
            let max_saves = if mode.has_fixed_target() { 1 } else { u32::MAX };
            let paths = (1..=max_saves).map(|n| slots::path(folder, &stem, n));
            self.slot = Some(Slot::first_vacant(paths)?);
        }
        self.slot.as_mut().ok_or(io::ErrorKind::NotFound.into())
    }

    /// Ends a game whose day has passed, and deletes its save once its result is in the history.
    pub(super) fn expire(mut self, store: &mut Store) {
        self.sync_with_history(store);
        self.game.session.abandon();
        self.game.session.abandon_guesser();
        self.persist(store);
        if let Some(slot) = self.slot.filter(|_| self.game.unrecorded.is_empty()) {
            slot.retire();
        }
    }
}
