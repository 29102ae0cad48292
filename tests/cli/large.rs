//! Boards with too many codes to list.

use serde_json::json;

use crate::program::{mark4, mm};

#[test]
fn a_count_says_when_it_is_an_estimate() {
    let solve = |rows: &str| mark4(&format!("solve --rules 8x12 --strategy first {rows}"));
    assert_eq!(solve("").text(), "Next guess: 00000000\nCodes left: 429981696\n");
    // 6 to the power of 8 codes have none of the six colours.
    let rows = "00112233=0,0 44445555=0,0";
    assert_eq!(solve(rows).text(), "Next guess: 66666666\nCodes left: about 1.7 million\n");
    assert_eq!(solve(&format!("{rows} --json")).json()["exact"], false);
    assert_eq!(
        solve("00001111=0,8 --json").json(),
        json!({"rules": "8x12", "remaining": 1, "guess": "11110000"})
    );
}

#[test]
fn the_list_is_complete_up_to_its_limit() {
    let list = |rows| mark4(&format!("solve --rules 8x8 --strategy random --list {rows}"));
    let text = list("00112233=0,0").text();
    assert!(text.contains("Codes left: 65536\n44444444\n") && text.lines().count() == 2 + 65536);
    list("00001111=0,0").refuses("the limit is 1048576");
}

#[test]
fn a_slip_is_found_on_the_largest_board() {
    let rows = "0000000000000000=9,0 0123456789abcdef=1,1 1111111111111111=9,0";
    let outcome = mark4(&format!("solve --rules 16x32 --json {rows}")).ends(1, "row 1 to 7,0");
    let suspects = outcome.objects()[0]["suspects"].take();
    let fewer = json!([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0]]);
    assert_eq!(suspects, json!([{"row": 1, "scores": fewer}, {"row": 3, "scores": fewer}]));
}

#[test]
fn mm_finds_a_code_among_millions() {
    assert!(mm("5 26 25 0 7 7 19", "").text().contains(": 25 0 7 7 19\nRating: 5 black"));
}

#[test]
fn a_sample_does_not_depend_on_the_threads() {
    let line = "tournament --rules 5x17 --strategy best --sample 2 --json --threads";
    let played = |threads| mark4(&format!("{line} {threads}")).json()["distribution"].take();
    assert_eq!(played(1), played(3));
}
