use mark4::{Code, CodeError, Rules};

use crate::{code, rows};

#[test]
fn worked_scores() {
    let rules = "4x10".parse().unwrap();
    for (guess, target, score) in [
        ("1234", "1122", "1,1"),
        ("1111", "1234", "1,0"),
        ("1122", "2111", "1,2"),
        ("0011", "1100", "0,4"),
        ("0123", "7042", "0,2"),
        ("9135", "3918", "0,3"),
    ] {
        assert_eq!(code(rules, guess).score(code(rules, target)).to_string(), score);
    }
}

#[test]
fn openings_split_mastermind_as_published() {
    let rules = Rules::MASTERMIND;
    let table: Vec<_> = rows(include_str!("data/splits.txt")).collect();
    for row in &table[1..] {
        for (score, size) in table[0].iter().zip(row).skip(1) {
            let part = rules
                .codes()
                .filter(|&target| code(rules, row[0]).score(target).to_string() == *score);
            assert_eq!(part.count().to_string(), *size, "{} scoring {score}", row[0]);
        }
    }
}

#[test]
fn a_code_keeps_to_its_board() {
    let new = |symbols: &[u8]| Code::new(Rules::MARK4, symbols);
    assert_eq!(new(&[0, 1, 2]), Err(CodeError::Length { holes: 4, found: 3 }));
    assert_eq!(new(&[0, 1, 2, 3, 4]), Err(CodeError::Length { holes: 4, found: 5 }));
    assert_eq!(new(&[0, 1, 2, 10]), Err(CodeError::OffBoard { symbol: 10, last: 9 }));
    assert_eq!(new(&[0, 1, 2, 1]), Err(CodeError::Repeat { symbol: 1 }));
}
