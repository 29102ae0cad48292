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
    assert!(mark4(line).text().contains("a probe: not the target, but it narrows the rest down"));
    let decisive = mark4("solve --rules 2x6 --strategy minimax 00=1,0 01=1,0 02=1,0").text();
    assert!(decisive.contains("but it tells the rest apart)\nCodes left: 3"), "{decisive}");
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
fn a_row_after_the_win_brings_a_note() {
    let outcome = mark4("solve 0123=4,0 4567=0,0").ends(0, "the game was won in row 1");
    assert_eq!(outcome.out, mark4("solve 0123=4,0").text());
}

#[test]
fn few_tries_left_bring_the_best_chance() {
    let advice = mark4("solve --json --rules 3x5 --max-guesses 3").json();
    assert_eq!((&advice["chance"], &advice["chance_exact"]), (&json!(48.0 / 125.0), &json!(true)));
    assert_eq!(
        mark4("solve --rules 4x6 --max-guesses 1 0000=3,0 0001=3,0").text(),
        "Next guess: 0002\nChance within 1 guess: 25.0%\nCodes left: 4\n"
    );
    assert!(
        mark4("solve --rules 8x8 --max-guesses 2")
            .text()
            .contains("not known; the only lower bound")
    );
}

#[test]
fn a_contradiction_points_to_allowing_for_a_wrong_score() {
    let line = "solve --rules 4x6 --json --list 0123=0,0 0145=2,0 2345=0,0";
    mark4(&format!("{line} --wrong 0")).ends(1, "--wrong 1");
    let advice = mark4(&format!("{line} --wrong 1 --candidates-only")).json();
    let candidates = advice["candidates"].as_array().unwrap();
    assert!(
        advice["remaining"] == 8 && candidates.len() == 8 && candidates.contains(&advice["guess"])
    );
    assert_eq!(
        mark4("solve --rules 1x4 --symbols 0-3 --wrong 1 --list 0=0,0 1=0,0").text(),
        "Next guess: 2\nCodes left: 2 (2 if no score is wrong)\n2\n3\n"
    );
    let hopeless = mark4("solve --rules 4x6 --json --wrong 1 0000=1,0 0000=2,0 1111=1,0 1111=2,0");
    assert_eq!(hopeless.ends(1, "even if one of them is wrong").objects()[0]["remaining"], 0);
}

#[test]
fn the_top_openings_are_koois_table() {
    let top =
        |flags| mark4(&format!("solve --rules 4x6 --json --top 9 {flags}")).json()["top"].take();
    let guesses =
        |flags| Vec::from_iter(top(flags).as_array().unwrap().iter().map(|it| it["guess"].clone()));
    assert_eq!(guesses(""), ["0123", "0012", "0011", "0001", "0000"]);
    assert_eq!(guesses("--strategy minimax"), ["0011", "0012", "0123", "0001", "0000"]);
    assert_eq!(
        top("--strategy expected")[0],
        json!({"guess": "0012", "parts": [276, 230, 222, 182, 105, 84, 81, 44, 40, 20, 5, 4, 2, 1],
            "entropy": 3.0437, "expected": 185.2685, "possible": true})
    );
    let possible = |flags| top(flags).as_array().unwrap().iter().all(|it| it["possible"] == true);
    assert!(!possible("0011=1,0") && possible("0011=1,0 --candidates-only"));
    mark4("solve --rules 8x8 --top 1").refuses("ranking guesses takes boards of at most");
}

#[test]
fn bad_arguments_name_the_cause() {
    for (line, cause) in [
        ("0123=0,0 4567", "row 2 (4567): a row is a guess and then"),
        ("--max-guesses 2 --wrong 1", "cannot be used with"),
        ("--max-guesses 2 --strategy parts", "--max-guesses cannot be used with --strategy parts"),
        ("--max-guesses 0", "0 is not in 1.."),
        ("--wrong 1 --explain", "--wrong 1 cannot be used with --explain"),
        ("--wrong 2", "2 is not in 0..=1"),
        ("--wrong 1 --rules 8x8", "a wrong score takes boards of at most 1048576"),
        ("--rules chess", "HOLESxCOLOURS"),
        ("--rules \x1b[2J", r"\u{1b}[2J"),
        ("--rules mark4 --symbols RGB", "one symbol for each colour: 10, not 3"),
        ("--strategy entropy --rules 8x8", "--strategy best plays every board"),
    ] {
        mark4(&format!("solve {line}")).refuses(cause);
    }
}

#[test]
fn a_large_board_with_free_guesses_can_open_with_a_candidate() {
    let advice = mark4("solve --rules 7x8-nozero-free --candidates-only").text();
    assert!(!advice.contains("probe") && !advice.contains("guess: 0"), "{advice}");
}
