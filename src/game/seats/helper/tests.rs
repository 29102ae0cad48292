use super::*;
use crate::engine::{coach::Cell, strategy::ChanceKind};
use crate::game::testing::*;

const RULES: Rules = Rules::MASTERMIND;
/// No code fits these, and eight fit all but one.
const SLIP: &str = "0123=0,0 0145=2,0 2345=0,0";

fn with_rows(rows: &str) -> Session {
    let mut session = session_for(&GameMode::Helper, RULES, 1, Setup::default());
    after(&mut session, Move::AddRows(clues(RULES, rows)));
    session
}

fn after(session: &mut Session, made: Move) -> &Helper {
    session.play(made);
    think(session);
    session.helper().unwrap()
}

fn left(helper: &Helper) -> u128 {
    helper.survey().unwrap().left.codes
}

#[test]
fn its_suggestions_find_the_code_and_nothing_is_recorded() {
    let (mut session, target) = (with_rows("0000=0,0"), code(RULES, "3455"));
    while let Some(Suggestion { guess, chance, .. }) = session.helper().unwrap().suggestion() {
        assert!(chance.is_none() && session.is_under_way());
        after(&mut session, Move::AddRows(vec![RULES.clue(guess, target)]));
    }
    let helper = session.helper().unwrap();
    assert!(helper.is_solved() && helper.board().len() <= 6);
    assert_eq!(helper.survey().unwrap().codes, [target]);
    assert_eq!(session.apply(Move::AddRows(clues(RULES, "0000=0,0"))), Err(MoveError::RowAfterWin));
    session.play(Move::New(Side::Left));
    assert!(session.is_blank() && records(&mut session).is_empty());
}

#[test]
fn any_row_can_be_corrected_or_removed() {
    let mut session = with_rows("0011=1,1 2222=0,0");
    let helper = after(&mut session, Move::CorrectRow(0, clues(RULES, "0011=0,0")[0]));
    assert_eq!([0, 1].map(|row| helper.board().left(row).unwrap().codes), [256, 81]);
    assert_eq!(helper.proved().unwrap().get(Cell { place: None, symbol: 1 }), Mark::Crossed);
    let win = clues(RULES, "0011=4,0")[0];
    assert_eq!(session.apply(Move::CorrectRow(0, win)), Err(MoveError::RowAfterWin));
    assert_eq!(left(after(&mut session, Move::RemoveRow(0))), 625);
    for row in [1, usize::MAX] {
        assert_eq!(session.apply(Move::RemoveRow(row)), Err(MoveError::NoSuchRow));
    }
}

#[test]
fn a_contradiction_names_its_suspects_and_can_be_played_through() {
    let mut session = with_rows(SLIP);
    let helper = session.helper().unwrap();
    assert!(helper.is_inconsistent() && helper.suggestion().is_none());
    assert!(helper.suspects().unwrap().iter().map(|suspect| suspect.row).eq([0, 2]));

    let helper = after(&mut session, Move::AllowWrongScore(true));
    assert_eq!((left(helper), helper.survey().unwrap().fitting), (8, 0));
    assert!(helper.suggestion().is_some() && helper.proved().is_some());
    let helper = after(&mut session, Move::TriesLeft(Some(1)));
    let last = helper.suggestion().unwrap().guess;
    assert!(helper.survey().unwrap().codes.contains(&last));
    assert!(after(&mut session, Move::AddRows(vec![RULES.clue(last, last)])).is_solved());
    assert!(!after(&mut session, Move::AllowWrongScore(false)).is_solved());
}

#[test]
fn a_wrong_score_needs_a_board_that_can_be_listed() {
    let mut helper = Helper::new("8x8".parse().unwrap(), None);
    assert_eq!(helper.allow_wrong_score(true), Err(MoveError::TooLargeForWrongScore));
}

#[test]
fn with_few_tries_left_the_suggestion_comes_with_its_chance() {
    let setup = Setup { row_limit: Limit::new(2), ..Setup::default() };
    let mut session = session_for(&GameMode::Helper, RULES, 1, setup);
    let Suggestion { chance, kind, .. } = session.helper().unwrap().suggestion().unwrap();
    assert_eq!(kind, ChanceKind::Exact);
    assert!((chance.unwrap() - 14.0 / 1296.0).abs() < 1e-9);
    let helper = after(&mut session, Move::AddRows(clues(RULES, "0011=0,0")));
    assert_eq!(helper.tries_left(), Some(1));
    assert!((helper.suggestion().unwrap().chance.unwrap() - 1.0 / 256.0).abs() < 1e-9);
    assert_eq!(after(&mut session, Move::TriesLeft(Some(3))).row_limit(), Some(4));
    session.choose(Setup { row_limit: Limit::new(9), ..setup });
    assert_eq!(session.helper().unwrap().row_limit(), Some(4));
}

#[test]
fn its_jobs_can_be_stopped_and_a_late_result_is_dropped() {
    let mut session = with_rows("0011=0,0");
    session.play(Move::RemoveRow(0));
    let stale = session.pending_jobs().remove(0);
    session.play(Move::Stop);
    assert!(session.pending_jobs().is_empty() && session.helper().unwrap().is_stopped());
    session.play(Move::AddRows(clues(RULES, "0011=1,1")));
    session.accept_result(answer(stale));
    assert_eq!(left(after(&mut session, Move::Resume)), 208);
}
