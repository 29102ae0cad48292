//! `mark4 solve`.

use serde_json::json;

use crate::program::mark4;

#[test]
fn the_next_guess_comes_with_the_codes_left() {
    let line = "solve --rules 4x6 --strategy minimax 0011=1,0";
    assert_eq!(
        mark4(&format!("{line} --json")).text(),
        "{\"rules\":\"4x6\",\"remaining\":256,\"guess\":\"0233\"}\n"
    );
    assert_eq!(mark4(line).text(), "Next guess: 0233\nCodes left: 256\n");
    assert_eq!(mark4("solve --json").json()["remaining"], 5040);
}

#[test]
fn the_list_is_in_order_and_in_the_games_own_symbols() {
    let line = "solve --rules 4x6 --strategy first --symbols RGBYOP --list rrgb=0,4";
    assert_eq!(mark4(line).text(), "Next guess: GBRR\nCodes left: 2\nGBRR\nBGRR\n");
    assert_eq!(mark4(&format!("{line} --json")).json()["candidates"], json!(["GBRR", "BGRR"]));
}

#[test]
fn a_probe_is_marked_and_can_be_forbidden() {
    let line = "solve --rules 4x6 --strategy minimax 0000=3,0 0001=3,0";
    assert!(mark4(line).text().contains("a probe"));
    assert!(mark4(&format!("{line} --candidates-only")).text().starts_with("Next guess: 0002\n"));
}

#[test]
fn slips_are_named_in_words_and_in_json() {
    let outcome = mark4("solve --rules 4x6 --json 0123=0,0 0145=2,0 2345=0,0");
    assert_eq!(
        outcome.ends(1, "row 1 to 2,0; row 3 to 2,0").objects(),
        [json!({"rules": "4x6", "remaining": 0,
            "suspects": [{"row": 1, "scores": [[2, 0]]}, {"row": 3, "scores": [[2, 0]]}]})]
    );
    let outcome = mark4("solve --rules 4x6 --json 0000=1,0 0000=2,0 1111=1,0 1111=2,0");
    assert_eq!(outcome.ends(1, "No single row").objects()[0]["suspects"], json!([]));
}

#[test]
fn bad_arguments_name_the_cause() {
    for (line, cause) in [
        ("0123=0,0 4567", "row 2 (4567): a clue is a guess, then ="),
        ("--rules chess", "HOLESxCOLOURS"),
        ("--rules \x1b[2J", r"\u{1b}[2J"),
        ("--symbols RGB", "one symbol for each colour: 10, not 3"),
        ("--strategy entropy --rules 8x8", "--strategy best plays every board"),
    ] {
        mark4(&format!("solve {line}")).refuses(cause);
    }
}
