//! Writes a tree in Graphviz's DOT language, with guesses as nodes and scores as edges.

use std::io::{self, Write};

use super::TreeFile;
use crate::engine::{
    board::{Clue, Code, group_by_score},
    tree::{Report, Tree},
};

impl TreeFile {
    /// Draws the first `depth` levels, and labels each guess with how many of `games` reach it.
    pub(crate) fn write_dot(
        &self,
        games: &Report,
        depth: usize,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let clues = self.clues.iter().map(|&clue| format!(" {}", self.alphabet.spell_clue(clue)));
        let title = escaped(&format!("{}{}", self.rules, String::from_iter(clues)));
        writeln!(out, "digraph strategy {{")?;
        writeln!(out, r#"  graph [label="{title}", labelloc=t, rankdir=LR, nodesep=0.1];"#)?;
        writeln!(out, "  node [shape=box, fontname=monospace];")?;
        let unit = if games.is_sampled() { "game" } else { "code" };
        let mut drawing = Drawing { file: self, unit, path: self.clues.clone(), nodes: 0, out };
        let targets = Vec::from_iter(games.each_game().iter().map(|game| game.target()));
        drawing.node(&self.tree, &targets, depth)?;
        writeln!(out, "}}")
    }
}

struct Drawing<'a, W> {
    file: &'a TreeFile,
    /// The noun after each node's count: "game" for a sample, and otherwise "code".
    unit: &'static str,
    /// The rows that lead to the node being drawn.
    path: Vec<Clue>,
    nodes: usize,
    out: &'a mut W,
}

impl<W: Write> Drawing<'_, W> {
    fn node(&mut self, tree: &Tree, targets: &[Code], depth: usize) -> io::Result<()> {
        let (rules, guess, number) = (self.file.rules, tree.guess, self.nodes);
        self.nodes += 1;
        let plural = if targets.len() == 1 { "" } else { "s" };
        let written = escaped(&self.file.alphabet.spell(guess));
        let mut label = format!(r"{written}\n{} {}{plural}", targets.len(), self.unit);
        let is_probe = !(rules.is_target(guess) && self.path.iter().all(|clue| clue.allows(guess)));
        if is_probe {
            label += ", probe";
        }
        let longest = || targets.iter().filter_map(|&target| tree.guesses_to(target)).max();
        if let Some(guesses @ 2..) = (depth == 1).then(longest).flatten() {
            label += &format!(
                r"\nup to {} more guess{}",
                guesses - 1,
                if guesses == 2 { "" } else { "es" }
            );
        }
        let style = if is_probe { ", style=dashed" } else { "" };
        writeln!(self.out, r#"  n{number} [label="{label}"{style}];"#)?;

        let parts = group_by_score(rules, guess, targets);
        for (score, branch) in tree.branches().filter(|_| depth > 1) {
            writeln!(self.out, r#"  n{number} -> n{} [label="{score}"];"#, self.nodes)?;
            self.path.push(Clue { guess, score });
            self.node(branch, parts.get(&score).map_or(&[], Vec::as_slice), depth - 1)?;
            self.path.pop();
        }
        Ok(())
    }
}

/// Escapes `text` for a quoted Graphviz string, so that none of it is read as an escape sequence or
/// an HTML entity.
fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', r#"\""#).replace('&', "&amp;")
}
