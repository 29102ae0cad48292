use super::*;
use crate::game::{Cell, Setup, testing::*};

const FIXTURE: &str = include_str!("../../../tests/screen/stored/1/game.json");

fn resumed(table: &Table) -> Table {
    let mut resumed = parse(&write(table)).unwrap();
    think(&mut resumed);
    resumed
}

#[test]
fn the_file_of_version_1_is_read_and_written_alike() {
    let table = parse(FIXTURE.as_bytes()).unwrap();
    let (scorer, guesser) = (table.scorer(), table.guesser());
    assert_eq!((target(&table), guesser.target()), (number("5630"), Some(number("3918"))));
    assert_eq!((scorer.board().len(), guesser.board().len()), (2, 2));
    assert_eq!(scorer.notes().get(Cell { place: None, symbol: 4 }), Mark::Crossed);
    assert_eq!(table.tally(), Some(Tally { won: 0, drawn: 0, lost: 1 }));
    assert_eq!(String::from_utf8(write(&table)).unwrap(), FIXTURE);
    assert_eq!(parse(format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")).as_bytes()), Ok(table));
}

#[test]
fn every_state_of_play_comes_back() {
    let mut table = table(Rules::MARK4, 5, Setup { setter: Setter::Evasive, ..Setup::default() });
    let moves: [fn(&mut Table); 10] = [
        miss,
        |table| table.ask_for_hint().unwrap(),
        |table| table.mark(Cell { place: Some(3), symbol: 9 }, Mark::Confirmed),
        contradict,
        |table| table.reveal().unwrap(),
        |table| table.set_match(true),
        hit,
        |table| score_to_the_end(table, number("3918")),
        |table| assert!(table.random().is_ok()),
        Table::score_automatically,
    ];
    for make in moves {
        make(&mut table);
        think(&mut table);
        let resumed = resumed(&table);
        assert_eq!(resumed.guesser(), table.guesser());
        assert_eq!(resumed.scorer().played(), table.scorer().played());
        assert_eq!(resumed.scorer().notes(), table.scorer().notes());
        assert_eq!((resumed.deck(), resumed.series()), (table.deck(), table.series()));
    }
}

#[test]
fn a_glance_shows_neither_target_and_one_veil_says_nothing_of_the_next() {
    let table = parse(FIXTURE.as_bytes()).unwrap();
    assert!(!FIXTURE.contains(&target(&table).to_string()) && !FIXTURE.contains("3918"));
    assert_ne!(veil(number("3918"), Seed(1)), veil(number("3918"), Seed(2)));
}

#[test]
fn damage_is_named() {
    for (good, bad, cause) in [
        ("\"version\": 1", "\"version\": 2", "newer version"),
        ("4x10-distinct", "4x17", "4x17 is too large"),
        ("4x10-distinct", "4x16", "the notes do not fit"),
        ("\"veiled\": \"", "\"veiled\": \"0", "a veiled target is not a code"),
        ("\"veiled\": \"", "\"veiled\": \"é", "a veiled target is not a code"),
        ("0123 ", "0123 012 ", "012 is not a code"),
        ("\"rows\": \"", "\"rows\": \"3918=0,0 ", "cannot have been played"),
        ("....x", "....?", "the notes do not fit"),
        ("....x", "...x", "the notes do not fit"),
        ("\"notes\": [", "\"notes\": [\"..........\",", "the notes do not fit"),
    ] {
        let fault = parse(FIXTURE.replace(good, bad).as_bytes()).unwrap_err().to_string();
        assert!(fault.contains(cause), "{bad}: {fault}");
    }
    let evasive = FIXTURE.replace("fair", "evasive").replace("4x10-distinct", "16x16");
    assert!(parse(evasive.as_bytes()).unwrap_err().to_string().contains("too large"));
}
