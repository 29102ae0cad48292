//! The help, the manual pages, the completions and the examples in the docs.

use crate::program::{mark4, mm};

#[test]
fn every_help_has_examples() {
    for command in [
        "",
        "solve",
        "tournament",
        "optimize",
        "verify",
        "puzzle",
        "challenge",
        "review",
        "stats",
        "completions",
        "man",
    ] {
        let help = mark4(&format!("{command} --help")).text();
        assert!(help.contains(&format!("Examples:\n  mark4 {command}")), "{help}");
    }
    assert!(mm("--help", "").text().contains("Examples:\n  mm"));
}

#[test]
fn the_manual_pages_are_in_section_6_and_have_every_flag() {
    for (program, help) in [("mark4", mark4("tournament --help")), ("mm", mm("--help", ""))] {
        let page = mark4(&format!("man {program}")).text().replace("\\-", "-");
        assert!(page.contains(&format!(".TH {} 6 ", program.to_uppercase())));
        for flag in help.text().split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(page.contains(flag), "{flag}");
        }
    }
}

#[test]
fn the_ready_made_manual_pages_are_current() {
    for program in ["mark4", "mm"] {
        let file = format!("assets/man/{program}.6");
        let stored = std::fs::read_to_string(&file).unwrap_or_default();
        let current = mark4(&format!("man {program}")).text();
        assert!(stored == current, "run: cargo run -- man {program} > {file}");
    }
}

#[test]
fn completions_know_the_strategies_and_the_boards() {
    for line in ["bash", "zsh", "fish", "bash mm"] {
        assert!(mark4(&format!("completions {line}")).text().contains("minimax"), "{line}");
    }
    let fish = mark4("completions fish").text();
    for (flag, value) in [("-l rules", "baseball"), ("-l against", "minimax")] {
        let entries: Vec<_> = fish.split("\ncomplete ").filter(|it| it.contains(flag)).collect();
        assert!(!entries.is_empty() && entries.iter().all(|it| it.contains(value)), "{flag}");
    }
    mark4("completions tcsh").refuses("bash");
}

/// Runs each `console` block of the docs in a shell, and compares what it prints.
#[cfg(unix)]
#[test]
fn the_examples_in_the_docs_are_true() {
    use std::{env, fs, path::Path};

    use crate::program::{MARK4, finish};

    let files = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.is_file()).chain(["README.md".into()]);
    let pages: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    let blocks =
        pages.split("```console\n$ ").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ")).collect();
    assert!(examples.len() >= 15);
    let folder = tempfile::tempdir().unwrap();
    let programs = Path::new(MARK4).parent().unwrap().display();
    let path = format!("{programs}:{}", env::var("PATH").unwrap());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = assert_cmd::Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(&folder)
            .env("PATH", &path);
        assert_eq!(steady(&finish(&mut shell).out), steady(shown), "{command}");
    }
}

/// The lines of `output`, without the figures that vary from run to run.
#[cfg(unix)]
fn steady(output: &str) -> Vec<&str> {
    let varies = ["Seconds", "Positions searched", "\"seconds\""];
    let end = |line: &str| varies.iter().find_map(|label| line.find(label)).unwrap_or(line.len());
    output.lines().map(|line| &line[..end(line)]).collect()
}
