//! `mark4 verify`, and `optimize` on journals that were forged with valid checksums.

use std::fs;

use crc::{CRC_32_ISO_HDLC, Crc};
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::mark4_in;

/// A line of a journal without its checksum.
#[derive(Clone)]
struct Line(Vec<String>);

impl Line {
    const OPENING: usize = 2;
    const SCORE: usize = 3;
    const REPLY: usize = 4;
    const RELATION: usize = 5;
    const FIGURE: usize = 6;

    fn is_reply(&self) -> bool {
        self.0[Self::REPLY] != "-"
    }

    fn has_tree(&self) -> bool {
        self.0[Self::RELATION] == "="
    }

    fn figure(&self) -> u64 {
        self.0[Self::FIGURE].parse().unwrap()
    }

    fn set(&mut self, field: usize, value: impl ToString) {
        self.0[field] = value.to_string();
    }
}

/// The journal of a finished search, in a folder of its own.
struct Journal {
    folder: TempDir,
    arguments: &'static str,
    header: String,
    lines: Vec<Line>,
}

impl Journal {
    fn of(arguments: &'static str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        mark4_in(&folder, &format!("optimize {arguments} --threads 1 --journal j"));
        let text = fs::read_to_string(folder.path().join("j")).unwrap();
        let (header, lines) = text.split_once('\n').unwrap();
        let fields =
            |line: &str| line.rsplit_once(' ').unwrap().0.split(' ').map(String::from).collect();
        let lines = lines.lines().map(|line| Line(fields(line))).collect();
        Self { folder, arguments, header: format!("{header}\n"), lines }
    }

    /// Writes the journal as `forge` changes it, with every checksum right.
    fn forged(&self, forge: impl FnOnce(&mut Vec<Line>)) -> &Self {
        let mut lines = self.lines.clone();
        forge(&mut lines);
        let mut text = self.header.clone();
        for fields in lines.iter().map(|line| line.0.join(" ")) {
            let checked = format!("{}{fields}", self.header);
            let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(checked.as_bytes());
            text += &format!("{fields} {checksum:08x}\n");
        }
        fs::write(self.folder.path().join("j"), text).unwrap();
        self
    }

    fn verified(&self, flags: &str) -> Value {
        let audit = mark4_in(&self.folder, &format!("verify j --json {flags}")).json();
        assert_eq!(audit["verified"], true);
        audit
    }

    fn fails(&self, flags: &str, cause: &str) {
        mark4_in(&self.folder, &format!("verify j {flags}")).ends(1, cause);
    }

    fn resumed(&self) -> Value {
        mark4_in(&self.folder, &format!("optimize {} --journal j --json", self.arguments)).json()
    }
}

fn first(lines: &mut [Line], is_wanted: impl Fn(&Line) -> bool) -> &mut Line {
    lines.iter_mut().find(|line| is_wanted(line)).unwrap()
}

#[test]
fn every_kind_of_search_leaves_a_journal_that_is_verified_and_left_as_it_is() {
    for (arguments, total) in [
        ("--rules 4x6", json!(5625)),
        ("--rules 4x6 --max-guesses least", json!(5626)),
        ("--rules 4x4 --max-guesses 3", Value::Null),
        ("--rules 4x8 --max-guesses 5", Value::Null),
        ("--rules 4x6 --candidates-only", json!(5660)),
        ("--rules 4x6 --opening 0011", json!(5702)),
        ("--rules 4x6 --within 5", json!(5626)),
        ("--rules 4x5 --against best", json!(2463)),
        ("--rules 4x10-distinct 0123=2,1", json!(240)),
        ("--rules 1x1", json!(1)),
    ] {
        let journal = Journal::of(arguments);
        let before = fs::read(journal.folder.path().join("j")).unwrap();
        let audit = journal.verified("");
        assert_eq!([&audit["total"], &audit["searched"]], [&total, &json!(0)], "{arguments}");
        let whole = journal.verified("--sample all");
        assert_eq!([&whole["trusted"], &whole["searched"]], [&json!(0), &audit["trusted"]]);
        assert_eq!(fs::read(journal.folder.path().join("j")).unwrap(), before);
        assert_eq!(fs::read_dir(&journal.folder).unwrap().count(), 1);
    }
    Journal::of("--rules 4x6 --width 3").fails("", "limited width");
}

#[test]
fn a_tree_that_does_not_cost_what_its_line_says_is_caught_and_never_used() {
    let journal = Journal::of("--rules 4x6");
    for change in [75, -1] {
        journal.forged(|lines| {
            for line in lines.iter_mut().filter(|line| line.has_tree()) {
                line.set(Line::FIGURE, line.figure().saturating_add_signed(change));
            }
        });
        journal.fails("", "is not a strategy that costs");
        assert_eq!(journal.resumed()["total"], 5625);
    }
    let has_reply_tree = |line: &Line| line.is_reply() && line.has_tree();
    journal.forged(|lines| drop(first(lines, has_reply_tree).0.pop())).fails("", "not a strategy");
    journal
        .forged(|lines| first(lines, has_reply_tree).set(Line::REPLY, "5555"))
        .fails("", "not a strategy");
}

#[test]
fn a_tree_that_breaks_the_rules_of_its_search_is_caught() {
    let free = Journal::of("--rules 4x6");
    let candidates = Journal::of("--rules 4x6 --candidates-only");
    candidates.forged(|lines| lines.extend(free.lines.clone())).fails("", "is not a strategy");
    let limited = Journal::of("--rules 4x6 --max-guesses 5");
    let relabelled = free.lines.iter().cloned().update(|line| line.set(0, 5));
    limited.forged(|lines| lines.extend(relabelled)).fails("", "is not a strategy");
}

#[test]
fn a_part_is_held_to_its_replies() {
    let journal = Journal::of("--rules 4x6");
    let cause = "no line shows that of the reply";
    journal.forged(|lines| lines.retain(|line| !line.is_reply())).fails("", cause);
    let resumed = journal.resumed();
    assert!(resumed["nodes"] == 0 && resumed["trusted"].as_u64() > Some(0), "{resumed}");

    let is_bound = |line: &Line| line.is_reply() && !line.has_tree();
    journal.forged(|lines| {
        lines.iter_mut().filter(|line| is_bound(line)).for_each(|line| line.set(Line::FIGURE, 1))
    });
    journal.fails("", cause);
    // The bounds of a narrow search are no evidence.
    journal.forged(|lines| {
        lines.iter_mut().filter(|line| is_bound(line)).for_each(|line| line.set(1, 3))
    });
    journal.fails("", cause);
    journal
        .forged(|lines| drop(lines.remove(lines.iter().rposition(is_bound).unwrap())))
        .fails("", cause);
}

#[test]
fn every_opening_has_to_be_ruled_out() {
    let journal = Journal::of("--rules 4x6");
    journal
        .forged(|lines| lines.retain(|line| line.0[Line::OPENING] != "0123"))
        .fails("", "the opening 0123 is not ruled out");
    journal.forged(Vec::clear).fails("", "is not ruled out");
    journal
        .forged(|lines| first(lines, Line::is_reply).set(Line::SCORE, "4,0"))
        .fails("", "does not occur in this search");
}

#[test]
fn a_false_lower_bound_is_counted_as_trusted_until_a_sample_finds_it() {
    let journal = Journal::of("--rules 4x6");
    let honest = journal.verified("");
    let raised = journal.forged(|lines| {
        first(lines, |line| line.is_reply() && !line.has_tree()).set(Line::FIGURE, 9999)
    });
    assert_eq!(raised.verified("")["trusted"], honest["trusted"]);
    raised.fails("--sample all", "said to cost at least 9999, but a strategy costs");

    // The best trees are hidden behind bounds, so that a worse one seems to be the optimum.
    journal.forged(|lines| {
        for line in lines.iter_mut() {
            line.0.truncate(Line::FIGURE + 1);
            line.set(Line::RELATION, ">=");
            line.set(Line::FIGURE, 9999);
        }
    });
    journal.fails("", "but a strategy costs");
    let resumed = journal.resumed();
    assert!(resumed["trusted"].as_u64() > Some(0), "{resumed}");
}

#[test]
fn a_forged_proof_that_there_is_no_strategy_is_said_to_rest_on_trust() {
    let journal = Journal::of("--rules 4x6 --max-guesses 5");
    journal.forged(|lines| {
        for line in lines.iter_mut() {
            line.0.truncate(Line::FIGURE + 1);
            line.set(Line::RELATION, ">=");
            line.set(Line::FIGURE, 999_999);
        }
    });
    let resume = "optimize --rules 4x6 --max-guesses 5 --journal j";
    mark4_in(&journal.folder, resume)
        .ends(1, "taken from journals on trust")
        .ends(1, "no strategy");
    journal.fails("", "but a strategy costs");
}

#[test]
fn needless_lines_do_not_dilute_a_sample() {
    for (arguments, needless) in [
        ("--rules 4x6", ["- - 5432 - - >= 1", "- - 5432 3,0 - >= 56"]),
        ("--rules 4x8 --max-guesses 5", ["5 - 7654 3,0 - >= 78", "5 - 0123 3,0 - >= 78"]),
    ] {
        let journal = Journal::of(arguments);
        let honest = journal.verified("");
        let line = |text: &str| Line(text.split(' ').map(String::from).collect());
        journal.forged(|lines| lines.extend(needless.map(line)));
        assert_eq!(journal.verified("")["trusted"], honest["trusted"], "{arguments}");
    }
}

#[test]
fn a_true_proof_that_there_is_no_strategy_needs_every_reply_and_every_opening() {
    let journal = Journal::of("--rules 4x7 --max-guesses 5");
    assert_eq!(journal.verified("")["max_guesses"], 5);
    journal
        .forged(|lines| drop(lines.remove(lines.iter().rposition(Line::is_reply).unwrap())))
        .fails("", "no line shows that of the reply");
    journal
        .forged(|lines| lines.retain(|line| line.0[Line::OPENING] != "0012"))
        .fails("", "the opening 0012 is not ruled out");
}

#[test]
fn a_search_that_finds_no_strategy_names_its_restrictions() {
    let folder = tempfile::tempdir().unwrap();
    let claim = "no strategy that keeps to --opening always wins within 5 guesses";
    mark4_in(&folder, "optimize --rules 4x6 --max-guesses 5 --opening 0000 --journal j")
        .ends(1, claim);
    assert!(mark4_in(&folder, "verify j").text().contains(claim));
}

#[test]
fn damaged_lines_are_counted() {
    let journal = Journal::of("--rules 4x6");
    let path = journal.folder.path().join("j");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("{text}{text}- - 0123 - - >= 9999 00000000\n\n- - 01")).unwrap();
    let audit = mark4_in(&journal.folder, "verify j --json").ends(0, "2 damaged lines");
    assert_eq!(audit.objects()[0]["damaged"], 2);
    mark4_in(&journal.folder, "optimize --rules 4x6 --journal j").ends(0, "2 damaged lines");
}

#[test]
fn the_journal_that_joins_shards_or_openings_is_verified_alone() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| mark4_in(&folder, &format!("{line} --json")).json();
    run("optimize --rules 4x6 --shard 1/2 --journal 1");
    run("optimize --rules 4x6 --shard 2/2 --journal 2");
    run("optimize --rules 4x6 --opening 0012 --journal 0012");
    mark4_in(&folder, "verify 1").ends(1, "is not ruled out");
    for others in ["1 --journal 2", "0012"] {
        let _ = fs::remove_file(folder.path().join("all"));
        run(&format!("optimize --rules 4x6 --journal all --journal {others}"));
        assert_eq!(run("verify all")["total"], 5625);
    }
    assert_eq!(run("verify all 1 0012")["total"], 5625);
}

#[test]
fn a_file_that_is_no_journal_of_the_search_is_refused() {
    let journal = Journal::of("--rules 3x4");
    for (text, cause) in [
        ("", "not a journal"),
        ("my notes\n", "not a journal"),
        ("mark4 journal 1 --rules 3x4 --fast\n", "names no search"),
        ("mark4 journal 1 --rules 3x4 --against best [99999999]\n", "names no search"),
        ("mark4 journal 2 --rules 3x4\n", "version 2"),
        ("mark4 journal 1 --rules 3x5\n", "another search"),
    ] {
        fs::write(journal.folder.path().join("other"), text).unwrap();
        mark4_in(&journal.folder, "verify j other").refuses(cause);
    }
    mark4_in(&journal.folder, "verify missing").refuses("missing");
    fs::write(journal.folder.path().join("large"), "mark4 journal 1 --rules 16x32\n").unwrap();
    mark4_in(&journal.folder, "verify large").refuses("takes boards of at most");
}

#[test]
fn optimize_repeats_its_limits_and_trusts_nothing_on_its_first_run() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--rules 3x4 --max-guesses 4 --opening 012 --candidates-only --journal j --json";
    let found = mark4_in(&folder, &format!("optimize {flags}")).json();
    let fields = ["max_guesses", "opening", "candidates_only", "trusted"].map(|name| &found[name]);
    assert_eq!(fields, [&json!(4), &json!("012"), &json!(true), &json!(0)]);
}
