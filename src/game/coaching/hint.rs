//! Hints, in three stages. They are drawn from the clues alone: the coach never sees the target.

use super::{jobs::best_guess, proof};
use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Rules},
        coach::{Cell, Fact, Purpose, Step, explain, hint_steps},
    },
    game::{
        jobs::{JobContext, PositionCache, PositionKey},
        model::{Mark, Notes},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Thinking,
    /// The clues prove this `fact`, and a note says the opposite. The steps lead up to it, unless
    /// the board is too large for the reasoner.
    WrongNote {
        fact: Fact,
        steps: Vec<Step>,
    },
    /// Each note might be right, but no code fits them all.
    NotesClash,
    /// The last step has the conclusion, and cites any others.
    Steps(Vec<Step>),
    /// A bare fact in place of a step, on a board that is too large for the reasoner.
    Fact(Fact),
    /// The clues prove nothing new about any one symbol.
    NothingNew,
    Left(Count),
    Best(Purpose),
}

impl Hint {
    /// The facts in this hint that can go into the notes.
    pub(crate) fn facts(&self) -> Vec<Fact> {
        match self {
            Self::Steps(steps) => steps.iter().flat_map(Step::facts).collect(),
            Self::Fact(fact) | Self::WrongNote { fact, .. } => vec![*fact],
            _ => Vec::new(),
        }
    }

    pub(crate) fn faults_the_notes(&self) -> bool {
        matches!(self, Self::WrongNote { .. } | Self::NotesClash)
    }

    /// The steps that this hint depends on, with its own step last.
    pub(crate) fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) | Self::WrongNote { steps, .. } => steps,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HintStage {
    Facts,
    Left,
    Best,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coach {
    stage: Option<HintStage>,
    /// What the clues prove. It is kept until the next proof is ready, since proved facts stay
    /// true.
    proved: Option<Notes>,
    /// The count of codes left. It is `Some` exactly when `proved` is up to date.
    left: Option<Count>,
    /// The first stage's hint, once it is ready.
    first: Option<Hint>,
    best: Option<Purpose>,
    /// The facts of earlier hints, so that the next hint can say something new.
    told: Vec<Fact>,
    /// The player's notes, as they were when the hint was asked for.
    noted: Vec<Fact>,
    /// Whether the `noted` facts have been found to agree with the clues.
    notes_agree: bool,
}

impl Coach {
    pub(crate) fn proved(&self) -> Option<&Notes> {
        self.proved.as_ref()
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        let ready = match self.stage? {
            HintStage::Facts => self.first.clone(),
            HintStage::Left => self.left.map(Hint::Left),
            HintStage::Best => self.best.clone().map(Hint::Best),
        };
        Some(ready.unwrap_or(Hint::Thinking))
    }

    /// The best guess that a hint has given for this row.
    pub(crate) fn best_guess(&self) -> Option<Code> {
        self.best.as_ref().map(|best| best.guess)
    }

    /// Advances the hint: from a step to the count of codes left, then to the best guess, and then
    /// through the remaining steps. Before the first guess there is nothing to deduce or count, so
    /// the hint suggests an opening.
    pub(crate) fn next_stage(&mut self, notes: &Notes, clues: &[Clue]) {
        // A new note may be a wrong one, so the hint starts again.
        let stage = self.stage.filter(|_| notes.facts() == self.noted);
        let has_more_steps = self.best.is_some() && self.first != Some(Hint::NothingNew);
        match stage {
            _ if clues.is_empty() && notes.is_blank() => self.stage = Some(HintStage::Best),
            None => self.next_step(notes, clues),
            Some(HintStage::Facts) if has_more_steps => self.next_step(notes, clues),
            Some(HintStage::Facts) => self.stage = Some(HintStage::Left),
            Some(HintStage::Best) if self.best.is_some() => self.next_step(notes, clues),
            Some(HintStage::Left | HintStage::Best) => self.stage = Some(HintStage::Best),
        }
    }

    /// Restarts at the first stage, with the step that follows the last hint.
    pub(crate) fn next_step(&mut self, notes: &Notes, clues: &[Clue]) {
        if self.first == Some(Hint::NothingNew) {
            // The player may not have kept the earlier hints, so they come round again.
            self.told.clear();
        }
        self.put_away();
        self.noted = notes.facts();
        self.notes_agree = notes.is_blank();
        self.stage = Some(HintStage::Facts);
        self.choose_fact(clues);
    }

    /// Ends the hint that is showing, which counts as told.
    pub(crate) fn put_away(&mut self) {
        self.told.extend(self.first.take().iter().flat_map(Hint::facts));
        self.stage = None;
    }

    pub(crate) fn next_row(&mut self) {
        self.put_away();
        self.left = None;
        self.best = None;
    }

    pub(crate) fn poll_jobs(
        &mut self,
        rules: Rules,
        clues: &[Clue],
        always_prove: bool,
        jobs: &mut JobContext,
    ) {
        let key = || PositionKey::new(rules, clues);
        let lacks_fact = self.stage == Some(HintStage::Facts) && self.first.is_none();
        if lacks_fact && !self.notes_agree {
            if let Some(wrong) = jobs.ask(wrong_note, (key(), self.noted.clone())) {
                self.notes_agree = wrong.is_none();
                self.first = wrong;
                self.choose_fact(clues);
            }
        } else if lacks_fact && rules.is_listed() {
            self.first = jobs.ask(step, (key(), [&self.noted[..], &self.told].concat()));
        } else if self.stage == Some(HintStage::Best) && self.best.is_none() {
            self.best = jobs.ask(best_with_purpose, key());
        } else if self.left.is_none()
            && (always_prove || lacks_fact || self.stage == Some(HintStage::Left))
            && let Some((proved, left)) = jobs.ask(proof, key())
        {
            self.proved = Some(proved);
            self.left = Some(left);
            self.choose_fact(clues);
        }
    }

    /// On a large board, picks the most informative new fact as the hint.
    fn choose_fact(&mut self, clues: &[Clue]) {
        let (Some(HintStage::Facts), Some(proved), Some(_)) = (self.stage, &self.proved, self.left)
        else {
            return;
        };
        if proved.rules().is_listed() || !self.notes_agree {
            return;
        }
        let mut known = Notes::new(proved.rules());
        self.noted
            .iter()
            .chain(&self.told)
            .for_each(|fact| known.set(fact.cell, Mark::of(fact.holds)));
        let is_new = |fact: &Fact| known.shown(fact.cell) != Mark::of(fact.holds);
        let fact = proved.shown_by_clues().filter(is_new).min_by_key(|&fact| {
            let plain = clues.iter().any(|&clue| is_plain(fact, clue));
            // Prefer a fact that no single row makes obvious, and then a positive one. A positive
            // fact says more if it is about one place, and a negative one if it is about the whole
            // code.
            (plain, !fact.holds, fact.holds != fact.cell.place.is_some())
        });
        self.first = Some(fact.map_or(Hint::NothingNew, Hint::Fact));
    }
}

/// What is wrong with the `noted` facts, if the clues show anything to be.
fn wrong_note(
    (key, noted): &(PositionKey, Vec<Fact>),
    cache: &PositionCache,
) -> Result<Option<Hint>, Error> {
    let refuted = |known: &Notes| {
        let wrong = noted.iter().find(|note| known.shown(note.cell) == Mark::of(!note.holds))?;
        Some(Fact { holds: !wrong.holds, ..*wrong })
    };
    let Some(fact) = refuted(&proof(key, cache)?.0) else {
        let position = cache.position(key)?;
        let fits = |&code: &Code| noted.iter().all(|note| note.is_true_of(code));
        let clash = position.is_exact() && !position.candidates().iter().any(fits);
        return Ok(clash.then_some(Hint::NotesClash));
    };
    let rules = key.rules;
    let mut steps = Vec::new();
    // The note that is quickest to refute is the one to name.
    let mut known = Notes::new(rules);
    if rules.is_listed() {
        for step in explain(rules, &key.clues, &cache.token)? {
            step.facts().into_iter().for_each(|fact| known.note(fact));
            steps.push(step);
            if let Some(fact) = refuted(&known) {
                return Ok(Some(Hint::WrongNote { fact, steps }));
            }
        }
    }
    Ok(Some(Hint::WrongNote { fact, steps }))
}

/// The step to take next, for someone who knows some facts.
fn step((key, known): &(PositionKey, Vec<Fact>), cache: &PositionCache) -> Result<Hint, Error> {
    let steps = hint_steps(key.rules, &key.clues, known, &cache.token)?;
    Ok(if steps.is_empty() { Hint::NothingNew } else { Hint::Steps(steps) })
}

fn best_with_purpose(key: &PositionKey, cache: &PositionCache) -> Result<Purpose, Error> {
    Ok(Purpose::of(&cache.position(key)?, best_guess(key, cache)?))
}

/// Whether a glance at this one row shows `fact`.
fn is_plain(fact: Fact, Clue { guess, score }: Clue) -> bool {
    let symbols = guess.symbols();
    let Cell { place, symbol } = fact.cell;
    let absent = score.tells_whites() && score.white() == 0 && symbols.contains(&symbol);
    score.black() == 0 && (absent || place.is_some_and(|place| symbols[place] == symbol))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{clues, think_through};

    fn first_hint(board: &str, rows: &str) -> Hint {
        let rules = board.parse().unwrap();
        let clues = clues(rules, rows);
        let mut coach = Coach::default();
        coach.next_step(&Notes::new(rules), &clues);
        think_through(|jobs| coach.poll_jobs(rules, &clues, false, jobs));
        coach.hint().unwrap()
    }

    #[test]
    fn no_hint_tells_what_is_true_of_every_code() {
        for board in ["9x9-distinct", "12x12-distinct", "4x10-nozero", "8x10-nozero", "3x1"] {
            assert_eq!(first_hint(board, ""), Hint::NothingNew, "{board}");
        }
        for (board, row) in
            [("9x9-distinct", "012345678=0,9"), ("10x10-distinct", "0123456789=0,10")]
        {
            let facts = first_hint(board, row).facts();
            let is_barred =
                |fact: &Fact| !fact.holds && fact.cell.place == Some(fact.cell.symbol.into());
            assert!(!facts.is_empty() && facts.iter().all(is_barred), "{board}: {facts:?}");
        }
    }

    #[test]
    fn a_row_with_nothing_in_place_states_some_facts_outright() {
        let rows = clues(Rules::MARK4, "0123=0,0 0123=0,2 0123=1,0");
        let plain = |place, symbol| -> Vec<bool> {
            let fact = Fact { cell: Cell { place, symbol }, holds: false };
            rows.iter().map(|&clue| is_plain(fact, clue)).collect()
        };
        assert_eq!(plain(Some(1), 1), [true, true, false]);
        assert_eq!(plain(Some(0), 1), [true, false, false]);
        assert_eq!(plain(None, 4), [false; 3]);
    }
}
