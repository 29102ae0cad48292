//! `mark4 optimize`.

use std::fs;

use serde_json::{Value, json};

use crate::program::{mark4, mark4_in};

fn optimum(line: &str) -> Value {
    mark4(&format!("optimize --json {line}")).json()
}

#[test]
fn the_optimum_is_proven_and_has_the_tournaments_fields() {
    let (best, played) = (optimum("--rules 3x4"), mark4("tournament --rules 3x4 --json").json());
    assert_eq!((&best["total"], &best["proven"]), (&json!(206), &json!(true)));
    assert!(best["nodes"].is_u64());
    assert!(played.as_object().unwrap().keys().all(|field| best.get(field).is_some()));
    assert!(mark4("optimize --rules 3x4").text().contains("Proven: no strategy has a smaller"));
}

#[test]
fn limits_change_the_optimum_and_what_is_claimed_of_it() {
    assert_eq!(optimum("--rules 4x6 --max-guesses 5")["total"], 5626);
    assert_eq!(optimum("--rules 4x6 --candidates-only")["total"], 5660);
    assert_eq!(optimum("--rules 4x6 --width 1")["proven"], false);
    assert_eq!(optimum("--rules 3x4 --opening 033")["guess"], "033");
    let text = mark4("optimize --rules 3x4 --max-guesses 5 --candidates-only").text();
    assert!(text.contains("keeps to --max-guesses 5 and --candidates-only has"), "{text}");
    mark4("optimize --rules 4x4 --max-guesses 3").ends(1, "within 3 guesses");
}

#[test]
fn an_opening_that_is_no_candidate_is_called_an_exception() {
    let text =
        |opening| mark4(&format!("optimize --candidates-only --opening {opening} 0123=0,4")).text();
    assert!(text("0123").contains("The opening is an exception to --candidates-only"));
    assert!(!text("1032").contains("exception"));
}

#[test]
fn with_clues_only_the_guesses_to_come_count_and_the_tree_remembers_them() {
    let folder = tempfile::tempdir().unwrap();
    // The published 312 counts the opening in each of the 72 games.
    for line in ["optimize 0123=2,1 --save-tree t.json", "tournament --tree t.json"] {
        let found = mark4_in(&folder, &format!("{line} --json")).json();
        assert_eq!((&found["games"], &found["total"]), (&json!(72), &json!(312 - 72)));
    }
    mark4("optimize 0123=0,0 0124=3,0").ends(1, "They would agree with one change");
}

#[test]
fn the_book_does_not_depend_on_the_threads() {
    let folder = tempfile::tempdir().unwrap();
    let book = |threads| {
        mark4_in(&folder, &format!("optimize --rules 4x4 --threads {threads} --save-tree t.book"))
            .text();
        fs::read(folder.path().join("t.book")).unwrap()
    };
    assert_eq!(book(1), book(3));
    assert_eq!(mark4_in(&folder, "tournament --tree t.book --json").json()["total"], 905);
}

#[test]
fn least_finds_the_limit() {
    let least = optimum("--rules 4x6 --max-guesses least --memory 1M");
    assert_eq!(
        (&least["worst"], &least["total"], &least["floor"]),
        (&json!(5), &json!(5626), &json!(5626))
    );
    assert!(
        mark4("optimize --rules 3x4 --max-guesses least").text().contains("worst case below 4")
    );
    mark4("optimize --max-guesses most").refuses("a number from 1 up, or least");
    mark4("optimize --memory 512").refuses("such as 500M");
}

#[test]
fn the_best_reply_does_at_least_as_well_as_the_rival_itself() {
    let reply = optimum("--rules 4x5 --against best");
    assert!(reply["proven"] == true && reply["match_score"].as_f64() >= Some(0.5), "{reply}");
    assert!(optimum("--rules 4x5 --against first")["match_score"].as_f64() > Some(0.7));
    let text = mark4("optimize --rules 3x4 --against minimax 000=0,0").text();
    assert!(
        text.contains("a better match score") && text.contains("against minimax: 0."),
        "{text}"
    );
}

#[test]
fn a_journal_is_taken_up_wherever_it_was_cut() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let run = || {
        mark4_in(&folder, "optimize --rules 4x6 --journal j --json").ends(0, "").objects().remove(0)
    };
    let first = run();
    let whole = fs::read(&path).unwrap();
    for length in [0, 9, whole.len() / 2, whole.len() - 3] {
        fs::write(&path, &whole[..length]).unwrap();
        assert_eq!(run()["distribution"], first["distribution"], "{length}");
        assert_eq!(run()["nodes"], 0, "{length}");
    }
    let joined = String::from_utf8(whole.repeat(2)).unwrap();
    fs::write(&path, joined.replace('\n', "\r\n")).unwrap();
    assert_eq!(run()["nodes"], 0);
    // A floor that has been changed no longer fits its checksum.
    fs::write(&path, String::from_utf8(whole).unwrap().replace(" = ", " >= 9")).unwrap();
    assert_eq!(run()["total"], 5625);
}

#[test]
fn a_file_that_is_not_this_searchs_journal_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    mark4_in(&folder, "optimize --rules 3x4 --journal j").text();
    fs::write(folder.path().join("notes"), "my notes").unwrap();
    fs::write(folder.path().join("newer"), "mark4 journal 2 --rules 3x4\n").unwrap();
    let before = fs::read(folder.path().join("j")).unwrap();
    for (arguments, cause) in [
        ("3x5 --journal j", "another search: optimize --rules 3x4"),
        ("3x4 --max-guesses 4 --journal j", "another search"),
        ("3x4 --against best --journal j", "another search"),
        ("3x4 000=0,0 --journal j", "another search"),
        ("3x4 --journal notes", "not a journal"),
        ("3x4 --journal newer", "version 2"),
        ("3x4 --journal .", "ordinary file"),
        ("3x4 --journal j --journal missing", "missing"),
        ("3x4 --journal j --save-tree ./j", "would replace a journal"),
        ("3x4 --shard 1/2", "--journal"),
    ] {
        mark4_in(&folder, &format!("optimize --rules {arguments}")).refuses(cause);
    }
    assert_eq!(fs::read(folder.path().join("j")).unwrap(), before);
    assert_eq!(fs::read(folder.path().join("notes")).unwrap(), b"my notes");
}

#[test]
fn shards_and_then_their_journals_give_the_proof() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        mark4_in(&folder, &format!("optimize --rules 4x6-nozero --json {line}")).json()
    };
    for share in 1..=3 {
        assert_eq!(run(&format!("--shard {share}/3 --journal {share}"))["proven"], false);
    }
    let (merged, alone) = (run("--journal all --journal 1 --journal 2 --journal 3"), run(""));
    assert_eq!((&merged["total"], &merged["proven"]), (&alone["total"], &json!(true)));
    assert!(merged["nodes"].as_u64() < alone["nodes"].as_u64());
    assert_eq!(run("--journal partial --journal 2")["total"], alone["total"]);
}

#[test]
fn a_board_too_large_is_told_so() {
    mark4("optimize --rules 16x32").refuses("the exact search takes boards of at most");
    mark4("optimize --rules 6x7").refuses("too many for the search");
}

#[test]
fn the_most_targets_are_found_within_so_many_guesses() {
    for (flags, found) in
        [("3x5 --within 3", 48), ("4x4 --within 3", 111), ("4x6 --within 5", 1296)]
    {
        let best = optimum(&format!("--rules {flags}"));
        assert_eq!((&best["found"], &best["proven"]), (&json!(found), &json!(true)), "{flags}");
    }
    assert_eq!(optimum("--rules 4x6 --within 5")["total"], 5626);
    mark4("optimize --within 0").refuses("--within");
    mark4("optimize --within 5 --against best").refuses("cannot be used with");
}

#[test]
fn the_reply_to_a_tree_has_its_symbols() {
    let folder = tempfile::tempdir().unwrap();
    mark4_in(&folder, "tournament --rules 3x4 --symbols RGBY --save-tree t.json").text();
    let guess = |flags| mark4_in(&folder, &format!("optimize --json --against t.json {flags}"));
    assert_eq!(guess("RGB=2,0 RGR=2,0").json()["guess"], "RGG");
    assert_eq!(guess("--symbols 1-4 123=2,0 121=2,0").json()["guess"], "122");
}

#[test]
fn the_journals_of_single_openings_spare_the_whole_search_their_work() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| mark4_in(&folder, &format!("optimize --rules 4x6 --json {flags}"));
    let mut journals = "--journal all".to_owned();
    for opening in ["0000", "0001", "0011", "0012", "0123"] {
        run(&format!("--symbols 0-5 --opening {opening} --journal {opening}")).text();
        journals += &format!(" --journal {opening}");
    }
    let (handed, alone) = (run(&journals).json(), run("").json());
    assert_eq!((&handed["total"], &handed["proven"]), (&json!(5625), &json!(true)));
    assert!(10 * handed["nodes"].as_u64().unwrap() < alone["nodes"].as_u64().unwrap(), "{handed}");
    // The first journal has taken over what was needed of the others.
    assert_eq!(run("--journal all").json()["nodes"], 0);
    let lines = |name| fs::read_to_string(folder.path().join(name)).unwrap().lines().count();
    run("--journal 0012").refuses("name a new --journal first");
    let resumed = mark4_in(&folder, "optimize --rules 4x6 --journal all").text();
    assert!(resumed.contains(&format!("from journals: {}\n", lines("all") - 1)), "{resumed}");
    run("--max-guesses 5 --journal other --journal 0012").refuses("another search");
}
