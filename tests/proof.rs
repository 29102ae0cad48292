//! The proofs of `5x8`. Like their journals, this file is left out of the published crate.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

fn asset(path: &str) -> PathBuf {
    PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "assets", path])
}

fn mark4_json(folder: &Path, arguments: &str) -> Value {
    let mut mark4 = Command::new(env!("CARGO_BIN_EXE_mark4"));
    let output = mark4.args(arguments.split(' ')).arg("--json").current_dir(folder).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

#[test]
fn the_journal_of_the_least_total_passes_the_audit() {
    let audit = mark4_json(&asset("proofs"), "verify 5x8.journal");
    let claims = ["verified", "total", "damaged"].map(|field| &audit[field]);
    assert_eq!(claims, [&json!(true), &json!(178_292), &json!(0)]);
}

#[test]
fn the_journal_of_the_worst_case_passes_the_audit() {
    let audit = mark4_json(&asset("proofs"), "verify 5x8-in-6.journal");
    let claims = ["verified", "max_guesses", "total", "damaged"].map(|field| &audit[field]);
    assert_eq!(claims, [&json!(true), &json!(6), &Value::Null, &json!(0)]);
}

#[test]
fn the_journal_completes_the_proof_without_a_search_and_writes_the_book() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(asset("proofs/5x8.journal"), folder.path().join("journal")).unwrap();
    let proof =
        mark4_json(folder.path(), "optimize --rules 5x8 --journal journal --save-tree 5x8.book");
    let claims = ["total", "proven", "nodes"].map(|field| &proof[field]);
    assert_eq!(claims, [&json!(178_292), &json!(true), &json!(0)]);
    // The first eight bytes are the name of the format and its version.
    let book = |path: PathBuf| fs::read(path).unwrap().split_off(8);
    assert!(book(folder.path().join("5x8.book")) == book(asset("books/5x8.book")));
}
