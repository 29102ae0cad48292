//! Plays a tree from a file, and reports where it fails to find a target.

use super::TreeFile;
use crate::engine::{
    board::{Clue, Code, Rules},
    notation::Alphabet,
    tree::{Game, Report, Tree},
};

/// The first place, in the order of the scores, where a tree has no guess for a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    /// The clues that lead to the gap. The tree has no branch for the last one's score.
    pub(crate) path: Vec<Clue>,
    /// A target whose game reaches the gap.
    pub(crate) target: Code,
    /// How many targets the tree misses, at this gap and at any others.
    pub(crate) missed: usize,
}

impl TreeFile {
    /// Plays the tree against each of `targets`, which may be a random sample.
    pub(crate) fn play(&self, targets: &[Code], is_sampled: bool) -> Result<Report, Miss> {
        match Miss::find(self.rules, &self.tree, targets) {
            Some(miss) => Err(miss),
            None => {
                let game = |&target: &Code| Some(Game::new(target, self.tree.guesses_to(target)?));
                Ok(Report::of(targets.iter().filter_map(game).collect(), is_sampled))
            }
        }
    }
}

impl Miss {
    /// Finds the first gap in `tree`, or returns `None` if it finds all the `targets`.
    pub(crate) fn find(rules: Rules, tree: &Tree, targets: &[Code]) -> Option<Self> {
        let lost = targets.iter().copied().filter(|&target| tree.guesses_to(target).is_none());
        let scores = |target| tree.game(rules, target).map(|clue| clue.score);
        let target = lost.clone().min_by(|&one, &other| scores(one).cmp(scores(other)))?;
        Some(Self { path: tree.game(rules, target).collect(), target, missed: lost.count() })
    }

    pub(crate) fn describe(&self, alphabet: &Alphabet) -> String {
        let path =
            Vec::from_iter(self.path.iter().map(|&clue| alphabet.spell_clue(clue))).join(" ");
        let (missed, target) = (self.missed, alphabet.spell(self.target));
        let plural = if missed == 1 { "" } else { "s" };
        format!(
            "the tree misses {missed} target{plural}. Its first fault: no guess follows {path}, \
             which is how the game goes against {target}"
        )
    }
}
