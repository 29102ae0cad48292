use super::{panes::veil, *};
use crate::{engine::coach::Cell, game::testing::*};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/screen/stored/", $name, ".json"))
    };
}

const MATCH: &str = fixture!("1/game");
const VERSION_2: [&str; 8] = [
    fixture!("2/plain"),
    fixture!("2/match"),
    fixture!("2/friend"),
    fixture!("2/daily"),
    fixture!("2/daily-match"),
    fixture!("2/challenge"),
    fixture!("2/helper"),
    fixture!("2/puzzle"),
];

fn read(text: &str) -> Table {
    parse(text.as_bytes(), Seed(1)).unwrap().table
}

fn resumed(table: &Table) -> Table {
    let game = SavedGame { table: table.clone(), moved: None, unrecorded: Vec::new() };
    let mut resumed = parse(&write(&game), Seed(1)).unwrap().table;
    think(&mut resumed);
    resumed
}

/// Each pane's rows, left then right.
fn rows(table: &Table) -> [usize; 2] {
    Side::BOTH.map(|side| table.pane(side).clues().len())
}

#[test]
fn a_match_of_version_1_opens_whole() {
    let edited = format!("\u{feff}{}", MATCH.replace('\n', "\r\n"));
    for table in [read(MATCH), read(&edited), resumed(&read(MATCH))] {
        let (scorer, guesser) = (table.yours(), table.computers());
        assert_eq!((target(&table), guesser.target()), (number("5630"), Some(number("3918"))));
        assert_eq!((rows(&table), guesser.asking()), ([2, 2], Some(number("1938"))));
        assert_eq!(scorer.notes().get(Cell { place: None, symbol: 4 }), Mark::Crossed);
        assert_eq!(table.tally(), Some(Tally { won: 0, drawn: 0, lost: 1 }));
        assert_eq!((table.way().clone(), table.turn()), (Way::MATCH, Some(Side::Left)));
    }
}

#[test]
fn a_plain_and_a_daily_game_of_version_1_open_whole() {
    let plain = resumed(&read(fixture!("1/plain")));
    assert_eq!((plain.way().clone(), rows(&plain)), (Way::PLAIN, [1, 2]));
    assert_eq!((plain.yours().setter(), plain.yours().is_assisted()), (Setter::Evasive, true));
    assert_eq!(plain.computers().level(), Level::Medium);

    let (daily, day) = (fixture!("1/daily"), Way::daily("2026-12-25".parse().unwrap()));
    let alone = resumed(&read(daily));
    assert_eq!(
        (alone.way().clone(), target(&alone), rows(&alone)),
        (day.clone(), number("1402"), [0, 2])
    );
    assert!(matches!(alone.pane(Side::Left), Pane::Rival(_)));
    let beside = resumed(&read(&daily.replace("\"rows\": \"", "\"rows\": \"0123=0,1")));
    assert!(beside.way().shares_game_with(&day) && rows(&beside) == [1, 2]);
}

#[test]
fn the_files_of_version_2_are_read_and_written_alike() {
    let mut seen = Vec::new();
    for text in VERSION_2 {
        let game = parse(text.as_bytes(), Seed(1)).unwrap();
        assert_eq!(String::from_utf8(write(&game)).unwrap(), text);
        let (table, unrecorded) = (&game.table, game.unrecorded.len());
        let heading = wording::heading(table).unwrap_or_default();
        seen.push(format!("{heading} {:?} {unrecorded}", rows(table)));
    }
    assert_eq!(
        seen,
        [
            " [1, 1] 1",
            "Match [1, 1] 0",
            "Friends [1, 0] 0",
            "Daily 2030-01-01 [0, 2] 0",
            "Daily 2026-12-27, match [1, 1] 0",
            "Challenge [0, 1] 0",
            "Helper [2, 0] 0",
            "Puzzle, easy [0, 2] 0"
        ]
    );
}

#[test]
fn every_state_of_play_comes_back() {
    let setup = Setup { setter: Setter::Evasive, row_limit: Limit::new(9), ..Setup::default() };
    let mark: fn(&mut Table) =
        |table| table.play(Move::Mark(Cell { place: Some(2), symbol: 3 }, Mark::Confirmed));
    let [hint, give_up, random, automatic, new, wrong, row]: [fn(&mut Table); 7] = [
        |table| table.play(Move::Hint),
        |table| table.play(Move::GiveUp),
        |table| table.play(Move::Random),
        |table| table.play(Move::ScoreAutomatically),
        |table| table.play(Move::New(Side::Right)),
        |table| table.play(Move::AllowWrongScore(true)),
        |table| {
            table.play(Move::AddRows(vec![
                table.rules().clue(code(table.rules(), "123"), code(table.rules(), "321")),
            ]))
        },
    ];
    let games = [
        (Way::PLAIN, vec![miss, hint, mark, give_up, random, automatic]),
        (Way::MATCH, vec![random, hit, automatic, new, random, automatic, miss]),
        (Way::FRIENDS, vec![random, random, miss, mark, hit, give_up, new]),
        (Way::daily("2030-01-01".parse().unwrap()), vec![miss, hit]),
        (Way::HELPER, vec![row, wrong]),
        (Way::PUZZLE, vec![mark, miss, new, hit]),
    ];
    for rules in ["3x5", "3x5-distinct-nozero-free-blacks"].map(|board| board.parse().unwrap()) {
        for (way, moves) in &games {
            let mut table = table_for(way, rules, 5, setup);
            for make in moves {
                make(&mut table);
                think(&mut table);
                let resumed = resumed(&table);
                assert_eq!(
                    (resumed.way(), resumed.series(), resumed.friends(), rows(&resumed)),
                    (table.way(), table.series(), table.friends(), rows(&table))
                );
                assert_eq!(
                    (resumed.guesser(), resumed.helper()),
                    (table.guesser(), table.helper())
                );
                assert_eq!(resumed.unreviewed(), table.unreviewed());
                for side in Side::BOTH {
                    let game = |table: &Table| {
                        let scorer = table.pane(side).scorer()?;
                        Some((scorer.played(), scorer.notes().clone()))
                    };
                    assert_eq!(game(&resumed), game(&table));
                }
            }
        }
    }
}

#[test]
fn a_glance_shows_neither_target_and_one_veil_says_nothing_of_the_next() {
    assert!(!MATCH.contains(&target(&read(MATCH)).to_string()) && !MATCH.contains("3918"));
    assert_ne!(veil(number("3918"), Seed(1)), veil(number("3918"), Seed(2)));
}

#[test]
fn damage_is_named() {
    let cause = |text: String| parse(text.as_bytes(), Seed(1)).unwrap_err().to_string();
    for (good, bad, expected) in [
        ("\"version\": 1", "\"version\": 3", "newer version"),
        ("4x10-distinct", "4x17", "4x17 is too large"),
        ("4x10-distinct", "4x16", "the notes do not fit"),
        ("\"veiled\": \"", "\"veiled\": \"0", "a veiled target is not a code"),
        ("\"veiled\": \"", "\"veiled\": \"é", "a veiled target is not a code"),
        ("0123 ", "0123 012 ", "012 is not a code"),
        ("\"rows\": \"", "\"rows\": \"3918=0,0 ", "cannot have been played"),
        ("....x", "....?", "the notes do not fit"),
        ("....x", "...x", "the notes do not fit"),
        ("\"notes\": [", "\"notes\": [\"..........\",", "the notes do not fit"),
        ("\"guesser\"", "\"other\"", "the panes do not fit"),
        ("\"random\"", "\"challenge\"", "the panes do not fit"),
        ("\"match\"", "\"mode\": {\"way\": \"helper\"}, \"other\"", "the panes do not fit"),
    ] {
        let cause = cause(MATCH.replace(good, bad));
        assert!(cause.contains(expected), "{bad}: {cause}");
    }
    let evasive = MATCH.replace("fair", "evasive").replace("4x10-distinct", "16x16");
    assert!(cause(evasive).contains("too large"));
}

#[test]
fn a_puzzle_keeps_its_wrong_answer_and_its_result_before_and_after_it_is_solved() {
    let mut table = table_for(&Way::PUZZLE, Rules::MARK4, 1, Setup::default());
    miss(&mut table);
    let mut again = resumed(&table);
    assert_eq!(again.puzzle(), table.puzzle());
    hit(&mut again);
    let solved = resumed(&again);
    assert!(solved.yours().is_over());
    assert_eq!(solved.puzzle().unwrap().result(), table.puzzle().unwrap().result());
}

#[test]
fn a_puzzle_that_was_failed_in_release_2_stays_over() {
    let table = read(&fixture!("2/puzzle").replace("364 496", "364 496 012"));
    let missed = table.puzzle().unwrap().missed();
    assert_eq!((missed, table.yours().is_over()), (Some(code(table.rules(), "012")), true));
}
