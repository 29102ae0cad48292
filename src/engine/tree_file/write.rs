//! Writing a tree as JSON.

use std::io::{self, Write};

use serde_json::json;

use super::{TreeFile, VERSION};
use crate::engine::tree::Tree;

impl TreeFile {
    /// Writes the tree with one guess per line, so that a line in an error or a diff is one guess.
    pub(crate) fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { rules, alphabet, clues, tree } = self;
        let symbols = json!(alphabet.names(*rules));
        write!(out, r#"{{"version":{VERSION},"rules":"{rules}","symbols":{symbols},"#)?;
        if !clues.is_empty() {
            let clues = clues.iter().map(|clue| alphabet.spell_clue(clue.with_both_counts()));
            write!(out, r#""clues":{},"#, json!(Vec::from_iter(clues)))?;
        }
        write!(out, r#""tree":"#)?;
        self.json_node(tree, 1, out)?;
        writeln!(out, "}}")
    }

    fn json_node(&self, tree: &Tree, depth: usize, out: &mut impl Write) -> io::Result<()> {
        write!(out, r#"{{"guess":{}"#, json!(self.alphabet.spell(tree.guess)))?;
        for (index, (score, branch)) in tree.branches().enumerate() {
            let (lead_in, score) =
                (if index == 0 { r#","next":{"# } else { "," }, score.with_both_counts());
            write!(out, "{lead_in}\n{:indent$}\"{score}\":", "", indent = 2 * depth)?;
            self.json_node(branch, depth + 1, out)?;
        }
        write!(out, "{}", if tree.branches().next().is_none() { "}" } else { "}}" })
    }
}
