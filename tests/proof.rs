//! The proof of `5x8`. Like its journal, this file is left out of the published crate.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

#[test]
fn the_journal_completes_the_proof_without_a_search_and_writes_the_book() {
    let (folder, root) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    fs::copy(root.join("assets/proofs/5x8.journal"), folder.path().join("journal")).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_mark4"))
        .args("optimize --rules 5x8 --json --journal journal --save-tree 5x8.book".split(' '))
        .current_dir(&folder)
        .output()
        .unwrap();
    let proof: Value = serde_json::from_slice(&output.stdout).unwrap();
    let claims = ["total", "proven", "nodes"].map(|field| &proof[field]);
    assert_eq!(claims, [&json!(178_292), &json!(true), &json!(0)]);
    // The first eight bytes are the name of the format and its version.
    let book = |folder: &Path| fs::read(folder.join("5x8.book")).unwrap().split_off(8);
    assert!(book(folder.path()) == book(&root.join("assets/books")));
}
