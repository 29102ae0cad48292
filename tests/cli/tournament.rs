//! `mark4 tournament` with the built-in strategies.

use serde_json::{Value, json};

use crate::program::mark4;

fn results(line: &str) -> Value {
    let mut object = mark4(&format!("tournament --json {line}")).json();
    assert!(object.as_object_mut().unwrap().remove("seconds").unwrap().is_f64());
    object
}

#[test]
fn the_json_has_the_published_figures() {
    assert_eq!(
        results("--rules mastermind --strategy minimax"),
        json!({"rules": "4x6", "strategy": "minimax", "name": "minimax", "games": 1296, "sampled": false,
            "total": 5801, "average": 4.4761, "worst": 5, "distribution": [1, 6, 62, 533, 694]})
    );
}

#[test]
fn several_strategies_are_a_line_each_or_columns_that_fit() {
    let line = "tournament --rules 4x6 --strategy first,Minimax,expected,parts,entropy";
    let objects = mark4(&format!("{line} --json")).objects();
    let totals: Vec<_> = objects.iter().map(|object| &object["total"]).collect();
    assert_eq!(totals, [7471, 5801, 5696, 5668, 5722]);

    let table = mark4(line).text();
    let rows = table.lines().filter_map(|row| row.strip_prefix("Total"));
    let totals: Vec<Vec<_>> = rows.map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(totals, [vec!["7471", "5801", "5696"], vec!["5668", "5722"]]);
    assert!(table.contains("694 #############") && table.lines().all(|row| row.len() <= 80));
}

#[test]
fn the_opening_and_the_choice_of_guesses_can_be_fixed() {
    let total = |flags| results(&format!("--rules 4x6 --strategy minimax {flags}"))["total"].take();
    assert_eq!(total("--opening 0011"), 5801);
    assert!(total("--opening 0000").as_u64() > Some(6000));
    assert_eq!(total("--candidates-only"), 5828);
}

#[test]
fn a_sample_depends_on_its_seed_and_not_on_the_threads() {
    let sample = |flags| results(&format!("--strategy random --sample 300 {flags}"));
    let one = sample("--seed 1 --threads 1");
    assert_eq!((&one["games"], &one["sampled"]), (&json!(300), &json!(true)));
    assert!((0.03..0.09).contains(&one["standard_error"].as_f64().unwrap()), "{one}");
    assert_eq!(sample("--seed 1 --threads 5"), one);
    assert_ne!(sample("--seed 2"), one);
}

#[test]
fn figures_of_one_random_tree_are_called_so() {
    let says_so = |flags| {
        let line = format!("tournament --rules 3x4 --strategy first,random {flags}");
        let objects = mark4(&format!("{line} --json")).objects();
        let is_said = mark4(&line).text().contains("The figures of random are of one draw");
        assert_eq!(
            (objects[0].get("one_draw"), objects[1].get("one_draw").is_some()),
            (None, is_said)
        );
        is_said
    };
    assert!(says_so("") && !says_so("--sample 9"));
}

#[test]
fn bad_requests_are_refused_before_any_game() {
    for (line, cause) in [
        ("--rules 8x8", "--sample GAMES"),
        ("--rules 8x8 --sample 1 --strategy random,parts --json", "--strategy best"),
        ("--strategy first,knuth", "knuth"),
        ("--rules mark4 --opening 0011", "--opening: 0 is repeated"),
        ("--strategy first,parts --save-tree t.json", "one strategy"),
        ("--candidates-only --tree t.json", "cannot be used with"),
    ] {
        mark4(&format!("tournament {line}")).refuses(cause);
    }
}

#[test]
fn a_csv_file_has_a_byte_order_mark_where_a_spreadsheet_needs_one() {
    let folder = tempfile::tempdir().unwrap();
    for (symbols, start) in [("🔴🟢", "\u{feff}target"), ("RG", "target")] {
        crate::program::mark4_in(
            &folder,
            &format!("tournament --rules 1x2 --symbols {symbols} --csv games.csv"),
        )
        .text();
        assert!(
            std::fs::read_to_string(folder.path().join("games.csv")).unwrap().starts_with(start)
        );
    }
}

#[test]
fn a_sample_gives_the_error_of_each_paired_difference() {
    let line = "tournament --rules 4x6 --strategy best,perfect,first --sample 50";
    let text = mark4(&format!("{line} --json")).text();
    let best: serde_json::Value = serde_json::from_str(text.lines().next().unwrap()).unwrap();
    // Outside a match `perfect` plays as `best`, so the two differ in no game.
    assert_eq!(best["paired_standard_error"]["perfect"], 0.0);
    assert!(best["paired_standard_error"]["first"].as_f64() > Some(0.05));
    assert!(mark4(line).text().contains("Standard error of that difference"));
}
