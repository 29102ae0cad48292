//! What existing scripts rely on. Each folder comes from an earlier build, and is named for the
//! version of its history lines. `runs.jsonl` has commands with the exit status and the JSON
//! that it gave, `flags.txt` has its flags, and the other files are as it wrote them. None of them
//! is ever to change.

use std::{fs, path::PathBuf};

use assert_cmd::Command;
use serde::Deserialize;
use serde_json::Value;

use crate::program::{MARK4, MM, finish, mark4_in};

const VERSIONS: [&str; 2] = ["version-1", "version-2"];

/// Fields that measure the work done, and keep only their type.
const MEASUREMENTS: [&str; 2] = ["seconds", "nodes"];
/// Its value depends on today's date.
const STREAK: &str = "streak";

#[derive(Deserialize)]
struct Run {
    command: String,
    input: String,
    status: i32,
    objects: Vec<Value>,
}

fn folder(version: &str) -> PathBuf {
    PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "tests/cli/compatibility", version])
}

fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(if words.next() == Some("mm") { MM } else { MARK4 });
    command.args(words);
    command
}

/// Whether `now` has every field of `then`, with the same value.
fn keeps(now: &Value, then: &Value) -> bool {
    let Value::Object(fields) = then else { return now == then };
    fields.iter().all(|(name, then)| match now.get(name) {
        Some(now) if name == STREAK || MEASUREMENTS.contains(&name.as_str()) => {
            now.is_number() && now.is_f64() == then.is_f64()
        }
        now => now.is_some_and(|now| keeps(now, then)),
    })
}

#[test]
fn exit_statuses_and_json_fields_stay() {
    VERSIONS.into_iter().for_each(repeat_runs);
}

fn repeat_runs(version: &str) {
    let home = tempfile::tempdir().unwrap();
    let history = folder("../../screen/stored").join(version).join("history.jsonl");
    fs::create_dir(home.path().join("mark4")).unwrap();
    fs::copy(history, home.path().join("mark4/history.jsonl")).unwrap();
    for line in fs::read_to_string(folder(version).join("runs.jsonl")).unwrap().lines() {
        let run: Run = serde_json::from_str(line).unwrap();
        // Only there does a variable move the history.
        if !cfg!(unix) && (run.command.contains("stats") || run.command.contains("review")) {
            continue;
        }
        let mut command = command(&run.command);
        command.current_dir(folder(version)).env("XDG_DATA_HOME", home.path());
        let outcome = finish(command.write_stdin(run.input));
        assert_eq!(outcome.status, Some(run.status), "{}: {outcome:?}", run.command);
        if run.command.contains("--json") {
            let objects = outcome.objects();
            assert_eq!(objects.len(), run.objects.len(), "{}", run.command);
            for (now, then) in objects.iter().zip(&run.objects) {
                assert!(keeps(now, then), "{}:\n{now} was\n{then}", run.command);
            }
        }
    }
}

#[test]
fn flags_stay() {
    let lists = VERSIONS.map(|it| fs::read_to_string(folder(it).join("flags.txt")).unwrap());
    for line in lists.iter().flat_map(|list| list.lines().skip(1)) {
        let (name, flags) = line.split_once(": ").unwrap();
        let help = finish(command(name).arg("-h")).text();
        let options = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
        let offered: Vec<_> = options.flat_map(|line| line.split([' ', ',']).take(3)).collect();
        flags.split(' ').for_each(|flag| assert!(offered.contains(&flag), "{name} {flag}"));
    }
}

#[test]
fn a_journal_of_version_1_leaves_nothing_to_search_again() {
    let (written, scratch) = (include_str!("version-2/4x7.journal"), tempfile::tempdir().unwrap());
    fs::write(scratch.path().join("j"), written).unwrap();
    let result = mark4_in(&scratch, "optimize --rules 4x7 --threads 1 --journal j --json").json();
    assert_eq!((&result["total"], &result["proven"]), (&11228.into(), &true.into()));
    assert_eq!(fs::read_to_string(scratch.path().join("j")).unwrap(), written);
}
