//! `--save-tree` and `--tree`.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::program::{MARK4, Outcome, mark4_in, run};

const SMALL: &str = r#"{"version":1,"rules":"2x2","tree":{"guess":"00","next":{
  "0,0":{"guess":"11"},
  "1,0":{"guess":"01","next":{"0,2":{"guess":"10"}}}}}}"#;

fn judge(tree: &str, flags: &str) -> Outcome {
    run(MARK4, "tournament --json --tree -".split(' ').chain(flags.split_whitespace()), tree)
}

#[test]
fn a_saved_tree_is_the_documented_json() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("t.json"), "older and longer".repeat(99)).unwrap();
    mark4_in(&folder, "tournament --rules 2x2 --strategy first --save-tree t.json").text();
    let saved = fs::read_to_string(folder.path().join("t.json")).unwrap();
    let current = SMALL.replace(r#""version":1"#, r#""version":2,"symbols":["0","1"]"#);
    assert_eq!(saved.parse::<Value>().unwrap(), current.parse::<Value>().unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_tree_replays_as_it_was_played_and_converts_between_formats() {
    let folder = tempdir().unwrap();
    let total =
        |line| mark4_in(&folder, &format!("tournament --json {line}")).json()["total"].take();
    assert_eq!(total("--rules 4x6 --strategy parts --save-tree t.json"), 5668);
    assert_eq!(total("--tree t.json --save-tree t.book"), 5668);
    assert_eq!(total("--tree t.book --rules mastermind --save-tree t.DOT"), 5668);
    assert!(fs::read_to_string(folder.path().join("t.DOT")).unwrap().starts_with("digraph"));
    mark4_in(&folder, "tournament --tree t.DOT").refuses("only for drawing");
}

#[test]
fn a_drawing_is_cut_to_its_depth_and_another_ending_still_gets_json() {
    let folder = tempdir().unwrap();
    let save =
        |flags| mark4_in(&folder, &format!("tournament --rules 4x6 --strategy minimax {flags}"));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    save("--save-tree k.dot --depth 2").text();
    let drawing = read("k.dot");
    assert_eq!(drawing.matches(" -> ").count(), 12);
    assert!(
        drawing.contains(r"0011\n1296 codes") && drawing.contains(r"0233\n256 codes\nup to 3 more")
    );
    save("--save-tree k.svg").ends(0, "k.svg will hold JSON");
    assert!(read("k.svg").starts_with(r#"{"version":2"#));
    save("--save-tree k.json --depth 2").refuses("name a .dot file");
}

#[test]
fn another_programs_format_is_told_what_is_expected() {
    for foreign in [
        "AABB (0,0) CCDE",
        r#"{"guess":"00","children":[]}"#,
        r#"{"version":1,"rules":"2x2","tree":[]}"#,
    ] {
        judge(foreign, "").ends(2, r#"a tree is JSON such as {"version":1,"#).refuses("--program");
    }
}

#[cfg(unix)]
#[test]
fn saving_over_a_file_keeps_its_mode_and_a_link_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let (link, file) = (folder.path().join("link.json"), folder.path().join("t.json"));
    symlink("t.json", &link).unwrap();
    let save = || mark4_in(&folder, "tournament --rules 2x2 --save-tree link.json").text();
    save();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o664)).unwrap();
    save();
    assert!(link.is_symlink() && file.metadata().unwrap().permissions().mode() & 0o777 == 0o664);
}

#[test]
fn a_tree_that_misses_a_target_gets_the_path_to_its_first_fault() {
    assert_eq!(judge(SMALL, "").json()["distribution"], json!([1, 2, 1]));
    let incomplete = SMALL.replace(r#","next":{"0,2":{"guess":"10"}}"#, "");
    assert_eq!(
        judge(&incomplete, "").ends(1, "no guess follows 00=1,0 01=0,2,").objects(),
        [json!({"rules": "2x2", "strategy": "tree", "name": "-", "missed": 1,
            "path": ["00=1,0", "01=0,2"], "target": "10"})]
    );
    judge(&SMALL.replace("11", "10"), "").ends(1, "no guess follows 00=0,0 10=1,0,");
}

#[test]
fn a_malformed_file_gets_its_line_and_the_cause() {
    judge(&SMALL.replace("11", "12"), "").refuses("line 2, column 22, after the score 0,0");
    judge(&SMALL[..70], "").refuses("line 2, column 13: not valid JSON");
    judge("", "").refuses("not valid JSON");
    judge("[1]", "").refuses("expected an object with a version, rules and a tree");
    judge(&SMALL.replace("11", r"1\u001b"), "").refuses(r"\u{1b} is not on this board");
    judge(SMALL, "--rules 4x6").refuses("the tree is for 2x2, not for 4x6");
}

#[test]
fn a_file_that_cannot_be_used_is_named_before_the_work_starts() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bad.book"), "MARK4").unwrap();
    for (line, cause) in [
        ("tournament --tree none.json", "none.json: "),
        ("tournament --tree bad.book", "bad.book: "),
        ("tournament --save-tree -", "name a file"),
        ("tournament --sample 5 --save-tree t.book", "a book covers a whole board"),
        ("optimize 0123=0,0 --save-tree t.book", "a book covers a whole board"),
        ("optimize --rules 5x8 --save-tree none/t.json", "none/t.json: "),
        ("optimize --rules 5x8 --save-tree .", "is a directory"),
    ] {
        mark4_in(&folder, line).refuses(cause);
    }
}
