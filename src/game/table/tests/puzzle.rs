use super::*;
use crate::engine::coach::Cell;
use crate::engine::coach::Grade;

fn puzzle(rules: &str, setup: Setup) -> Table {
    table_for(&Way::PUZZLE, rules.parse().unwrap(), 1, setup)
}

fn result(solved: bool, assisted: bool) -> [String; 1] {
    [format!("{:?}", Outcome::Puzzle { grade: Grade::Easy, solved, assisted })]
}

#[test]
fn a_puzzle_goes_by_its_first_answer() {
    let table = puzzle("3x10-distinct", Setup { assistance: Assistance::Full, ..Setup::default() });
    let rows = table.yours().board().clues();
    let fitting = table.rules().codes().filter(|&code| rows.iter().all(|row| row.allows(code)));
    assert!(fitting.eq([target(&table)]));
    assert!(table.is_blank() && table.yours().proved().is_none());

    let hinted: fn(&mut Table) = |table| {
        table.play(Move::Hint);
        think(table);
        hit(table);
    };
    let give_up: fn(&mut Table) = |table| {
        table.play(Move::Mark(Cell::default(), Mark::Crossed));
        table.play(Move::GiveUp);
    };
    let second_try: fn(&mut Table) = |table| {
        miss(table);
        hit(table);
    };
    for (answer, solved, assisted) in [
        (hinted, true, true),
        (hit, true, false),
        (second_try, false, false),
        (give_up, false, false),
    ] {
        let mut table = table.clone();
        answer(&mut table);
        assert_eq!(records(&mut table), result(solved, assisted));
        assert_eq!(table.check_guess(), Err(Refusal::Over));
    }
}

#[test]
fn a_puzzle_can_be_passed_over_for_nothing_until_it_is_begun() {
    let (mut table, next) = (puzzle("3x10-distinct", Setup::default()), Move::New(Side::Right));
    let first = table.yours().clone();
    table.play(next.clone());
    assert_eq!(table.check_guess(), Err(Refusal::Busy));
    think(&mut table);
    assert!(records(&mut table).is_empty() && table.yours().board() != first.board());

    table.play(Move::Mark(Cell::default(), Mark::Crossed));
    assert_eq!(table.confirmation_for(&next), Some(Confirmation::Game));
    table.play(next);
    assert_eq!(records(&mut table), result(false, false));
}

#[test]
fn a_new_grade_waits_for_a_puzzle_that_has_been_begun() {
    for (begun, heading) in [(false, "Puzzle, medium"), (true, "Puzzle, easy")] {
        let mut table = puzzle("3x10-distinct", Setup::default());
        if begun {
            table.play(Move::Hint);
            think(&mut table);
        }
        table.choose(Setup { grade: Grade::Medium, ..Setup::default() });
        think(&mut table);
        assert!(wording::heading(&table).unwrap() == heading && table.check_guess().is_ok());
    }
}

#[test]
fn a_board_without_puzzles_says_so() {
    let hard = Setup { grade: Grade::Hard, ..Setup::default() };
    assert!(puzzle("1x2", hard).puzzle().unwrap().obstacle().unwrap().contains("hard"));
    assert!(puzzle("9x9", hard).puzzle().unwrap().obstacle().unwrap().contains("1048576"));
}
