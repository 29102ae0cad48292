use super::*;
use crate::engine::coach::Cell;
use crate::engine::coach::Grade;

fn puzzle(rules: &str, setup: Setup) -> Session {
    session_for(&GameMode::Puzzle, rules.parse().unwrap(), 1, setup)
}

fn result(solved: bool, assisted: bool) -> [String; 1] {
    [format!("{:?}", Outcome::Puzzle { grade: Grade::Easy, solved, assisted })]
}

#[test]
fn a_puzzle_goes_by_its_first_answer() {
    let session =
        puzzle("3x10-distinct", Setup { assistance: Assistance::Full, ..Setup::default() });
    let rows = session.yours().board().clues();
    let fitting = session.rules().codes().filter(|&code| rows.iter().all(|row| row.allows(code)));
    assert!(fitting.eq([target(&session)]));
    assert!(session.is_blank() && session.yours().proved().is_none());

    let hinted: fn(&mut Session) = |session| {
        session.play(Move::Hint);
        think(session);
        hit(session);
    };
    let give_up: fn(&mut Session) = |session| {
        session.play(Move::Mark(Cell::default(), Mark::Crossed));
        session.play(Move::GiveUp);
    };
    let second_try: fn(&mut Session) = |session| {
        miss(session);
        hit(session);
    };
    for (answer, solved, assisted) in [
        (hinted, true, true),
        (hit, true, false),
        (second_try, false, false),
        (give_up, false, false),
    ] {
        let mut session = session.clone();
        answer(&mut session);
        assert_eq!(records(&mut session), result(solved, assisted));
        assert_eq!(session.check_guess(), Err(MoveError::Over));
    }
}

#[test]
fn a_puzzle_can_be_passed_over_for_nothing_until_it_is_begun() {
    let (mut session, next) = (puzzle("3x10-distinct", Setup::default()), Move::New(Side::Right));
    let first = session.yours().clone();
    session.play(next.clone());
    assert_eq!(session.check_guess(), Err(MoveError::Busy));
    think(&mut session);
    assert!(records(&mut session).is_empty() && session.yours().board() != first.board());

    session.play(Move::Mark(Cell::default(), Mark::Crossed));
    assert_eq!(session.confirmation_for(&next), Some(Confirmation::Game));
    session.play(next);
    assert_eq!(records(&mut session), result(false, false));
}

#[test]
fn a_new_grade_waits_for_a_puzzle_that_has_been_begun() {
    for (begun, heading) in [(false, "Puzzle, medium"), (true, "Puzzle, easy")] {
        let mut session = puzzle("3x10-distinct", Setup::default());
        if begun {
            session.play(Move::Hint);
            think(&mut session);
        }
        session.choose(Setup { grade: Grade::Medium, ..Setup::default() });
        think(&mut session);
        assert!(wording::heading(&session).unwrap() == heading && session.check_guess().is_ok());
    }
}

#[test]
fn a_board_without_puzzles_says_so() {
    let hard = Setup { grade: Grade::Hard, ..Setup::default() };
    assert!(puzzle("1x2", hard).puzzle().unwrap().obstacle().unwrap().contains("hard"));
    assert!(puzzle("9x9", hard).puzzle().unwrap().obstacle().unwrap().contains("1048576"));
}
