//! Disks that fail, and files that are damaged.

use proptest::prelude::*;

use super::*;
use crate::store::{Settings, parse_everything};

#[test]
fn a_result_waits_in_the_save_until_the_history_takes_it() {
    for mended_before_quitting in [true, false] {
        let home = Home::new();
        fs::create_dir_all(home.file("history.jsonl")).unwrap();
        let mut window = home.play(GameMode::BothPanes, 1);
        window.hit();
        window.apply(Move::New(Side::Right)).unwrap();
        assert!(matches!(&window.take_warnings()[..], [only] if only.starts_with("Not saving: ")));
        let window = mended_before_quitting.then_some(window);
        fs::remove_dir(home.file("history.jsonl")).unwrap();
        if window.map(drop).is_none() {
            OpenGames::new(home.store(), start(Rules::SUPER, None, Seed(1)));
        }
        home.start(None);
        assert_eq!(fs::read_to_string(home.file("history.jsonl")).unwrap().lines().count(), 1);
    }
}

#[test]
fn a_game_begun_without_a_folder_takes_a_lock_before_it_is_saved() {
    let home = Home::new();
    home.write("games", "");
    let mut window = home.play(GameMode::BothPanes, 1);
    assert!(matches!(&window.take_warnings()[..], [only] if only.starts_with("Not saving: ")));
    fs::remove_file(home.file("games")).unwrap();
    for guesses in [2, 3] {
        window.miss();
        assert_eq!((home.resumed(), home.saves()), ((GameMode::BothPanes, 0), 1));
        assert_eq!(window.guesses(), guesses);
        fs::remove_dir_all(home.file("games")).unwrap();
    }
    window.miss();
    drop(window);
    assert_eq!(home.resumed(), (GameMode::BothPanes, 4));
}

#[test]
fn a_save_that_was_left_behind_catches_up_with_the_history() {
    let home = Home::new();
    let mut window = home.play(GameMode::BothPanes, 1);
    let behind = fs::read(home.file(SAVE)).unwrap();
    window.hit();
    window.apply(Move::New(Side::Right)).unwrap();
    let second = window.session().game_id();
    drop(window);
    home.write(SAVE, behind);
    let mut window = home.start(None);
    assert!(window.session().yours().is_over());
    window.apply(Move::New(Side::Right)).unwrap();
    assert!(window.session().game_id() != second && home.statistics().run == [2]);
}

#[test]
fn after_a_power_cut_the_last_flushed_save_is_used() {
    let home = Home::new();
    home.play(GameMode::BothPanes, 2);
    fs::rename(home.file(SAVE), home.file(&format!("{SAVE}.previous"))).unwrap();
    home.write(SAVE, "");
    assert_eq!(home.play(GameMode::BothPanes, 1).take_warnings(), [""; 0]);
    assert_eq!(home.resumed(), (GameMode::BothPanes, 3));
}

#[test]
fn a_damaged_save_is_set_aside_under_a_name_of_its_own() {
    let home = Home::new();
    let misplaced = include_str!("../../../tests/screen/stored/version-1/plain.json");
    for (number, text, cause) in [(1, "{\"vers", "EOF"), (2, misplaced, "a game of 4x6")] {
        home.write(SAVE, text);
        let warnings = home.play(GameMode::BothPanes, 1).take_warnings();
        let aside = home.file(&format!("{SAVE}.damaged-{number}"));
        assert!(warnings[0].contains(aside.to_str().unwrap()) && warnings[0].contains(cause));
        assert_eq!((fs::read_to_string(aside).unwrap(), home.resumed().1), (text.into(), 1));
    }
}

#[test]
fn a_save_that_is_newer_too_large_or_no_file_is_left_as_it_is() {
    type Make = fn(&Path);
    let cases: [(Make, &str); 3] = [
        (|path| fs::write(path, "{\"version\":4}").unwrap(), "newer version"),
        (|path| fs::File::create(path).unwrap().set_len(1 << 25).unwrap(), "limit of 16777216"),
        (|path| fs::create_dir(path).unwrap(), "not a plain file"),
    ];
    for (make, cause) in cases {
        let home = Home::new();
        files::create_folder_of(&home.file(SAVE)).unwrap();
        make(&home.file(SAVE));
        let size = || fs::metadata(home.file(SAVE)).unwrap().len();
        let (before, warnings) = (size(), home.play(GameMode::BothPanes, 1).take_warnings());
        assert!(warnings[0].contains(".json is left as it is") && warnings[0].contains(cause));
        assert_eq!((size(), home.resumed().1), (before, 1));
    }
}

#[test]
fn a_read_only_save_is_not_replaced_and_its_game_stays_with_the_window() {
    let home = Home::new();
    home.play(GameMode::BothPanes, 1);
    let mut permissions = fs::metadata(home.file(SAVE)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.file(SAVE), permissions).unwrap();
    let mut window = home.play(GameMode::BothPanes, 1);
    assert!(window.take_warnings()[0].contains("read-only"));
    window.switch(BOARD, &GameMode::Match).unwrap();
    assert_eq!(home.resumed().1, 0);
    window.switch(BOARD, &GameMode::BothPanes).unwrap();
    assert_eq!(window.guesses(), 2);
    drop(window);
    assert_eq!(home.resumed().1, 1);
}

#[test]
fn at_the_exit_the_player_is_told_what_the_disk_would_not_take() {
    let home = Home::new();
    fs::create_dir_all(home.file("history.jsonl")).unwrap();
    let mut window = home.play(GameMode::Solo, 0);
    window.hit();
    assert_eq!(window.save_before_exit(), None, "the result is safe in the save");
    drop(window);

    fs::remove_dir_all(home.file("games")).unwrap();
    home.write("games", "");
    let mut window = home.play(GameMode::Match, 1);
    window.switch(BOARD, &GameMode::Solo).unwrap();
    window.hit();
    let message = window.save_before_exit().unwrap();
    assert!(message.contains("moves in Match") && message.contains("results in Solo"), "{message}");
}

#[test]
fn only_a_change_is_written() {
    let home = Home::new();
    let mut window = home.play(GameMode::BothPanes, 1);
    fs::remove_file(home.file(SAVE)).unwrap();
    window.persist();
    assert!(!home.file(SAVE).exists() && !home.file("history.jsonl").exists());
}

#[test]
fn options_persist() {
    let home = Home::new();
    home.start(None).change_settings(
        &Settings::default(),
        &Settings { rules: Rules::SUPER, ..Settings::default() },
    );
    assert_eq!(home.store().settings(), Settings { rules: Rules::SUPER, ..Settings::default() });
}

#[test]
fn a_missing_home_is_not_created_but_other_places_will_do() {
    let elsewhere = Home::new();
    let (there, gone) = (elsewhere.0.path(), &elsewhere.0.path().join("gone"));
    assert!(Paths::beside(gone, there, there).is_ok());
    for paths in [Paths::beside(gone, gone, there), Paths::beside(gone, there, gone)] {
        let mut window = OpenGames::new(Store::at(paths), start(BOARD, None, Seed(1)));
        window.hit();
        assert_eq!(window.take_warnings(), ["Not saving: there is no home directory."]);
    }
    assert!(!gone.exists());
}

fn fixtures() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screen/stored");
    let mut unread = vec![folder];
    let mut files = Vec::new();
    while let Some(path) = unread.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => unread.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => files.push(path),
        }
    }
    files.sort();
    files.iter().map(|path| fs::read(path).unwrap()).collect()
}

proptest! {
    #![proptest_config(crate::testing::cases(1500))]

    #[test]
    fn no_damage_to_a_file_causes_a_panic(
        mut bytes in prop::sample::select(fixtures()),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[0-9a-f\" é]{0,2}"), 1..3),
    ) {
        for (at, text) in damage {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, text.bytes());
        }
        parse_everything(&bytes);
    }
}
