//! A whole home folder, exactly as the game wrote it after play in every mode.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Clock, Statistics, ThemeName, saved, settings};
use crate::{
    engine::board::{Rules, Seed},
    game::{Challenge, Level, Role, Side, Signature},
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/screen/stored/version-2-with-player/home")
        .join(name)
}

#[test]
fn the_save_of_each_mode_opens_with_all_its_rows() {
    let saves = [
        ("1x2", [2, 1]),
        ("3x10-distinct-daily-2026-12-31", [1, 1]),
        ("4x10-distinct", [1, 1]),
        ("4x10-distinct-challenge-54898d42fde4e60e", [0, 1]),
        ("4x10-distinct-daily-2026-12-31", [0, 2]),
        ("4x10-distinct-daily-puzzle-2026-12-31", [0, 6]),
        ("4x10-distinct-friend", [1, 1]),
        ("4x10-distinct-helper", [2, 0]),
        ("4x10-distinct-match", [2, 1]),
        ("4x10-distinct-puzzle", [0, 4]),
        ("4x10-distinct-sending", [0, 1]),
    ];
    assert_eq!(fs::read_dir(fixture("games")).unwrap().count(), saves.len());
    for (name, rows) in saves {
        let bytes = fs::read(fixture(&format!("games/{name}.json"))).unwrap();
        let game = saved::parse(&bytes, Seed(1)).unwrap();
        assert_eq!(Side::BOTH.map(|side| game.session.seat(side).clues().len()), rows, "{name}");
        let upgraded =
            String::from_utf8(bytes).unwrap().replacen("\"version\": 2", "\"version\": 3", 1);
        assert_eq!(String::from_utf8(saved::write(&game)).unwrap(), upgraded, "{name}");
    }
}

#[test]
fn the_history_and_the_settings_are_read_whole() {
    let (statistics, warning) = Statistics::load(&fixture("history.jsonl"), Clock::default().now());
    let board = &statistics.boards[&Rules::MARK4];
    assert_eq!(warning, None);
    assert_eq!(board.plain.given_up, 1);
    assert_eq!(board.matches[&Level::Hard].lost, 1);
    assert_eq!(board.challenge_verdicts.lost, 1);

    let parsed = settings::parse(&fs::read(fixture("settings.conf")).unwrap());
    assert!(parsed.problems.is_empty());
    assert_eq!(parsed.settings.setup.level, Level::Medium);
    assert_eq!(parsed.settings.theme, ThemeName::Dark);
}

#[test]
fn a_signed_challenge_and_its_reply_belong_to_the_stored_player() {
    let player = fs::read(fixture("player.json")).unwrap();
    let player: Signature = serde_json::from_slice(&player).unwrap();
    let codes = fs::read_to_string(fixture("codes.txt")).unwrap();
    let codes: Vec<Challenge> = codes.lines().map(|code| code.parse().unwrap()).collect();
    for code in &codes {
        assert_eq!(code.role_of(player.id), Role::Sender);
        assert_eq!(code.sent().by.name.as_str(), "Ada");
        assert_eq!(code.target().to_string(), "0359");
    }
    assert_eq!(codes[1].reply().unwrap().by.name.as_str(), "Bob");
}
