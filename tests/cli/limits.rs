//! Each stated limit, from both sides.

use crate::program::{MARK4, mark4, mm, run};

#[test]
fn the_smallest_boards_work_everywhere() {
    for (rules, total) in
        [("1x1", 1), ("1x1-distinct", 1), ("16x1", 1), ("1x32", 528), ("2x2-distinct", 3)]
    {
        for command in ["tournament", "optimize"] {
            assert_eq!(mark4(&format!("{command} --rules {rules} --json")).json()["total"], total);
        }
        assert!(mark4(&format!("solve --rules {rules}")).text().starts_with("Next guess: 0"));
    }
    assert_eq!(mm("1 1", "1 0").text(), "Guess 1: 0\nSolved in 1 guess.\n");
}

#[test]
fn past_a_boards_limit_the_message_names_it() {
    for (rules, limit) in [
        ("0x6", "1 to 16 holes"),
        ("17x2", "1 to 16 holes"),
        ("99999999999999999999999x2", "1 to 16 holes"),
        ("4x0", "1 to 32 colours"),
        ("4x33", "1 to 32 colours"),
        ("5x4-distinct", "at least as many colours as holes"),
    ] {
        for command in ["solve", "tournament", "optimize"] {
            mark4(&format!("{command} --rules {rules}")).refuses(limit);
        }
        mm(&rules.replace('x', " ").replace('-', " --"), "").refuses(limit);
    }
}

#[test]
fn numbers_are_held_to_their_ranges() {
    for (flag, inside, outside) in [
        ("tournament --sample", ["1", "1000000"], ["0", "1000001"]),
        ("tournament --threads", ["1", "256"], ["0", "257"]),
        ("tournament --seed", ["0", "18446744073709551615"], ["-1", "18446744073709551616"]),
        ("optimize --max-guesses", ["1", "4294967295"], ["0", "4294967296"]),
        ("optimize --width", ["1", "4294967295"], ["0", "4294967296"]),
    ] {
        let with = |number| mark4(&format!("{flag}={number} --rules 1x1 --json"));
        inside.into_iter().for_each(|number| assert_eq!(with(number).json()["worst"], 1));
        outside.into_iter().for_each(|number| with(number).refuses(number));
    }
}

#[test]
fn a_line_has_at_most_4096_bytes() {
    let line = |bytes: usize| mm("-H 1 2 0", format!("{:>bytes$}\n", 0));
    assert!(line(4096).text().ends_with("Solved in 1 guess.\n"));
    line(4097).refuses("line 1: a line has at most 4096 characters");
}

#[test]
fn the_exact_strategies_take_boards_of_up_to_1048576_codes() {
    let solved = |rules, clue| mark4(&format!("solve --strategy parts --rules {rules} {clue}"));
    assert!(solved("4x32", "0123=0,4").text().ends_with("Codes left: 9\n"));
    solved("5x17", "01234=0,5").refuses("at most 1048576");
}

#[test]
fn a_game_has_no_limit_on_rows() {
    let guessed = mm("-H 4 6 0 0 0 0", "1111\n".repeat(9999) + "0000").text();
    assert!(guessed.ends_with("Solved in 10000 guesses.\n"));
    let rows = "0011\n0 4\n".repeat(9999);
    assert!(mm("-S", rows.clone() + ".\n4 0").text().starts_with("Guess 10000: 1 1 0 0\n"));
    mm("-S", rows + "0011\n0 0").ends(1, "one change: row 10000 to 0,4.");
}

#[test]
fn a_huge_argument_is_quoted_briefly() {
    let outcome = run(MARK4, ["solve", &format!("{}=0,0", "1".repeat(20_000))], "");
    assert!(outcome.ends(2, "4 symbols, not 20000").err.len() < 200);
}
