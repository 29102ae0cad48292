//! The latest results, read from the end of the file so that its length does not matter.

use std::{
    collections::HashMap,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use super::line;
use crate::{
    engine::board::Rules,
    game::{Date, GameId, ModeKind, OpponentKind, Origin, Outcome, Played, Record, Verdict},
    store::files,
};

/// The bytes at the end of the history that count as recent: about a thousand results.
pub(crate) const RECENT_BYTES: u64 = 1 << 18;

/// One of the player's own finished games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub(crate) date: Option<Date>,
    pub(crate) rules: Rules,
    pub(crate) origin: Origin,
    /// The game mode, which lines before version 3 do not record.
    pub(crate) mode: Option<ModeKind>,
    pub(crate) played: Played,
    /// The contest that the game was part of, and how that ended.
    pub(crate) contest: Option<(OpponentKind, Verdict)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PastGames {
    /// The games, newest first.
    pub(crate) games: Vec<PastGame>,
    /// Whether the history has older lines that were not read.
    pub(crate) has_more: bool,
}

/// The last `length` bytes of the file, and whether any come before them.
fn tail(path: &Path, length: u64) -> io::Result<(Vec<u8>, bool)> {
    let Some(mut file) = files::open(path, u64::MAX)? else { return Ok((Vec::new(), false)) };
    let start = file.metadata()?.len().saturating_sub(length);
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.take(length).read_to_end(&mut bytes)?;
    Ok((bytes, start > 0))
}

/// The first result with this id in the last `length` bytes of the history.
pub(crate) fn find(path: &Path, length: u64, id: GameId, rules: Rules) -> Option<Record> {
    let (bytes, _) = tail(path, length).ok()?;
    let quoted_id = format!("\"{}\"", id.0);
    String::from_utf8_lossy(&bytes)
        .lines()
        .filter(|line| line.contains(&quoted_id))
        .filter_map(|line| line::parse(line.as_bytes()).ok())
        .map(|(record, _)| record)
        .find(|record| (record.id, record.rules) == (id, rules))
}

impl PastGames {
    /// Loads the games with at least one guess from the last `length` bytes of the history.
    /// Unreadable lines are skipped silently, since the statistics warn about them.
    pub(crate) fn load(path: &Path, length: u64) -> io::Result<Self> {
        let (bytes, has_more) = tail(path, length)?;
        let lines = bytes.split(|&byte| byte == b'\n').filter_map(|text| line::parse(text).ok());
        let mut results = HashMap::new();
        for (position, (record, time)) in lines.enumerate() {
            let key = (record.id, record.rules);
            if !(record.origin.is_fixed() && results.contains_key(&key)) {
                results.insert(key, (position, record, time.map(|time| time.date)));
            }
        }

        let mut contests = HashMap::new();
        let mut games = Vec::new();
        let mut results = Vec::from_iter(results.into_values());
        results.sort_unstable_by_key(|&(position, ..)| position);
        for (_, record, date) in results {
            let Record { id, rules, origin, mode, outcome } = record;
            match outcome {
                Outcome::Contest { against, verdict, game: Some(game), .. } => {
                    contests.insert(game, (against, verdict));
                }
                Outcome::Scorer(played) if !played.guesses.is_empty() => {
                    games.push((id, PastGame { date, rules, origin, mode, played, contest: None }));
                }
                _ => {}
            }
        }
        let with_contest = |(id, game)| PastGame { contest: contests.get(&id).copied(), ..game };
        Ok(Self { games: games.into_iter().rev().map(with_contest).collect(), has_more })
    }
}
