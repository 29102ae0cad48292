use super::{seats::obfuscate, *};
use crate::{engine::coach::Cell, game::testing::*};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/screen/stored/", $name, ".json"))
    };
}

const MATCH: &str = fixture!("version-1/game");
const VERSION_2: [&str; 8] = [
    fixture!("version-2/plain"),
    fixture!("version-2/match"),
    fixture!("version-2/friend"),
    fixture!("version-2/daily"),
    fixture!("version-2/daily-match"),
    fixture!("version-2/challenge"),
    fixture!("version-2/helper"),
    fixture!("version-2/puzzle"),
];

fn read(text: &str) -> Session {
    parse(text.as_bytes(), Seed(1)).unwrap().session
}

fn resumed(session: &Session) -> Session {
    let game = SavedGame {
        session: session.clone(),
        moved: None,
        unrecorded: Vec::new(),
        unconfirmed_verdict: None,
    };
    let mut resumed = parse(&write(&game), Seed(1)).unwrap().session;
    think(&mut resumed);
    resumed
}

/// Each seat's rows, left then right.
fn rows(session: &Session) -> [usize; 2] {
    Side::BOTH.map(|side| session.seat(side).clues().len())
}

#[test]
fn a_match_of_version_1_opens_whole() {
    let edited = format!("\u{feff}{}", MATCH.replace('\n', "\r\n"));
    for session in [read(MATCH), read(&edited), resumed(&read(MATCH))] {
        let (scorer, guesser) = (session.yours(), session.computers());
        assert_eq!((target(&session), guesser.target()), (number("5630"), Some(number("3918"))));
        assert_eq!((rows(&session), guesser.asking()), ([2, 2], Some(number("1938"))));
        assert_eq!(scorer.notes().get(Cell { place: None, symbol: 4 }), Mark::Crossed);
        assert_eq!(session.tally(), Some(Tally { won: 0, drawn: 0, lost: 1 }));
        assert_eq!((session.mode().clone(), session.turn()), (GameMode::Match, Some(Side::Left)));
    }
}

#[test]
fn a_plain_and_a_daily_game_of_version_1_open_whole() {
    let plain = resumed(&read(fixture!("version-1/plain")));
    assert_eq!((plain.mode().clone(), rows(&plain)), (GameMode::BothPanes, [1, 2]));
    assert_eq!((plain.yours().setter(), plain.yours().is_assisted()), (Setter::Evasive, true));
    assert_eq!(plain.computers().level(), Level::Medium);

    let (daily, day) =
        (fixture!("version-1/daily"), GameMode::Daily("2026-12-25".parse().unwrap()));
    let alone = resumed(&read(daily));
    assert_eq!(
        (alone.mode().clone(), target(&alone), rows(&alone)),
        (day.clone(), number("1402"), [0, 2])
    );
    assert!(matches!(alone.seat(Side::Left), Seat::Rival(_)));
    let beside = resumed(&read(&daily.replace("\"rows\": \"", "\"rows\": \"0123=0,1")));
    assert!(beside.mode().shares_game_with(&day) && rows(&beside) == [1, 2]);
}

#[test]
fn the_files_of_version_2_open_whole() {
    let mut seen = Vec::new();
    for text in VERSION_2 {
        let game = parse(text.as_bytes(), Seed(1)).unwrap();
        let upgraded = text.replace("\"version\": 2", "\"version\": 3");
        assert_eq!(String::from_utf8(write(&game)).unwrap(), upgraded);
        let (session, unrecorded) = (&game.session, game.unrecorded.len());
        let heading = wording::heading(session).unwrap_or_default();
        seen.push(format!("{heading} {:?} {unrecorded}", rows(session)));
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
    let mark: fn(&mut Session) =
        |session| session.play(Move::Mark(Cell { place: Some(2), symbol: 3 }, Mark::Confirmed));
    let [hint, give_up, random, automatic, new, wrong, row]: [fn(&mut Session); 7] = [
        |session| session.play(Move::Hint),
        |session| session.play(Move::GiveUp),
        |session| session.play(Move::Random),
        |session| session.play(Move::ScoreAutomatically),
        |session| session.play(Move::New(Side::Right)),
        |session| session.play(Move::AllowWrongScore(true)),
        |session| {
            session.play(Move::AddRows(vec![
                session.rules().clue(code(session.rules(), "123"), code(session.rules(), "321")),
            ]))
        },
    ];
    let games = [
        (GameMode::BothPanes, vec![miss, hint, mark, give_up, random, automatic]),
        (GameMode::Match, vec![random, hit, automatic, new, random, automatic, miss]),
        (GameMode::Friends, vec![random, random, miss, mark, hit, give_up, new]),
        (GameMode::Daily("2030-01-01".parse().unwrap()), vec![miss, hit]),
        (GameMode::Helper, vec![row, wrong]),
        (GameMode::Puzzle, vec![mark, miss, new, hit]),
    ];
    for rules in ["3x5", "3x5-distinct-nozero-free-blacks"].map(|board| board.parse().unwrap()) {
        for (mode, moves) in &games {
            let mut session = session_for(mode, rules, 5, setup);
            for make in moves {
                make(&mut session);
                think(&mut session);
                let resumed = resumed(&session);
                assert_eq!(
                    (resumed.mode(), resumed.series(), resumed.friends(), rows(&resumed)),
                    (session.mode(), session.series(), session.friends(), rows(&session))
                );
                assert_eq!(
                    (resumed.guesser(), resumed.helper()),
                    (session.guesser(), session.helper())
                );
                assert_eq!(resumed.unreviewed(), session.unreviewed());
                for side in Side::BOTH {
                    let game = |session: &Session| {
                        let scorer = session.seat(side).scorer()?;
                        Some((scorer.played(), scorer.notes().clone()))
                    };
                    assert_eq!(game(&resumed), game(&session));
                }
            }
        }
    }
}

#[test]
fn a_glance_at_a_save_shows_neither_target() {
    let session = read(MATCH);
    let targets = [target(&session), session.computers().target().unwrap()];
    let game =
        SavedGame { session, moved: None, unrecorded: Vec::new(), unconfirmed_verdict: None };
    let written = String::from_utf8(write(&game)).unwrap();
    for target in targets {
        let plain_bytes =
            String::from_iter(target.symbols().iter().map(|symbol| format!("{symbol:02x}")));
        assert!(!written.contains(&target.to_string()) && !written.contains(&plain_bytes));
    }
    assert_ne!(obfuscate(number("3918"), Seed(1)), obfuscate(number("3918"), Seed(2)));
}

#[test]
fn the_files_of_version_3_are_read_and_written_alike() {
    let [lost, challenge] =
        [fixture!("version-3/lost-match"), fixture!("version-3/daily-challenge")].map(|text| {
            let game = parse(text.as_bytes(), Seed(1)).unwrap();
            assert_eq!(String::from_utf8(write(&game)).unwrap(), text);
            game.session
        });
    assert_eq!(lost.yours().ending(), Some(Ending::Unfinished));
    assert!(matches!(challenge.mode(), GameMode::DailyChallenge(..)));
}

#[test]
fn damage_is_named() {
    let cause = |text: String| parse(text.as_bytes(), Seed(1)).unwrap_err().to_string();
    for (good, bad, expected) in [
        ("\"version\": 1", "\"version\": 4", "newer version"),
        ("4x10-distinct", "4x17", "4x17 is too large"),
        ("4x10-distinct", "4x16", "the notes do not fit"),
        ("\"veiled\": \"", "\"veiled\": \"0", "a veiled target is not a code"),
        ("\"veiled\": \"", "\"veiled\": \"é", "a veiled target is not a code"),
        ("0123 ", "0123 012 ", "012 is not a code"),
        ("\"rows\": \"", "\"rows\": \"3918=0,0 ", "cannot have been played"),
        ("....x", "....?", "the notes do not fit"),
        ("....x", "...x", "the notes do not fit"),
        ("\"notes\": [", "\"notes\": [\"..........\",", "the notes do not fit"),
        ("\"guesser\"", "\"other\"", "do not fit its mode"),
        ("\"random\"", "\"challenge\"", "do not fit its mode"),
        (
            "\"version\": 1",
            "\"version\": 2, \"mode\": {\"way\": \"helper\"}",
            "do not fit its mode",
        ),
    ] {
        let cause = cause(MATCH.replace(good, bad));
        assert!(cause.contains(expected), "{bad}: {cause}");
    }
    let evasive = MATCH.replace("fair", "evasive").replace("4x10-distinct", "16x16");
    assert!(cause(evasive).contains("too large"));
}

#[test]
fn a_puzzle_keeps_its_wrong_answer_and_its_result_before_and_after_it_is_solved() {
    let mut session = session_for(&GameMode::Puzzle, Rules::MARK4, 1, Setup::default());
    miss(&mut session);
    let mut again = resumed(&session);
    assert_eq!(again.puzzle(), session.puzzle());
    hit(&mut again);
    let solved = resumed(&again);
    assert!(solved.yours().is_over());
    assert_eq!(solved.puzzle().unwrap().result(), session.puzzle().unwrap().result());
}

#[test]
fn a_puzzle_that_was_failed_in_a_save_of_version_2_stays_over() {
    let session = read(&fixture!("version-2/puzzle").replace("364 496", "364 496 012"));
    let missed = session.puzzle().unwrap().missed();
    assert_eq!((missed, session.yours().is_over()), (Some(code(session.rules(), "012")), true));
}
