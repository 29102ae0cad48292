//! Playing a strategy against every target, or against a sample of them.

mod match_score;

use std::{borrow::Cow, num::NonZeroU32};

pub use match_score::{match_score_against_best, match_score_ceiling};
use rayon::prelude::*;

use crate::engine::{
    board::{
        CancelToken, Clue, Code, Error, LISTED_LIMIT, MAX_GAME, Rules, Score, Seed, group_by_score,
    },
    position::Position,
    strategy::{Builtin, Player, Strategy},
    tree::{Branches, Game, Report, Tree},
};

/// A set of games on one board, for measuring and comparing strategies.
///
/// ```
/// use mark4::{Builtin, Rules, Tournament};
///
/// let knuth = Tournament::new(Rules::MASTERMIND).play(&Builtin::Minimax)?;
/// assert_eq!((knuth.total(), knuth.worst()), (5801, 5));
/// # Ok::<(), mark4::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tournament {
    rules: Rules,
    opening: Option<Code>,
    sample: Option<NonZeroU32>,
    seed: Seed,
    candidates_only: bool,
    needs_tree: bool,
    token: CancelToken,
}

/// One strategy's results in a tournament.
#[derive(Debug)]
pub(crate) struct Results {
    /// The tree of the guesses made. For a sample it covers only the paths to the sampled targets.
    /// It is `None` if each game had its own seed.
    pub(crate) tree: Option<Tree>,
    pub(crate) report: Report,
}

type Chooser<'a> = &'a (dyn Fn(&Position) -> Result<Code, Error> + Sync);

impl Tournament {
    /// One game against each code of the board, which may have up to 1,048,576.
    pub fn new(rules: Rules) -> Self {
        let (seed, token) = (Seed::default(), CancelToken::default());
        Self {
            rules,
            opening: None,
            sample: None,
            seed,
            candidates_only: false,
            needs_tree: false,
            token,
        }
    }

    /// Begins every game with this guess, whatever the strategy would choose.
    pub fn opening(self, opening: Code) -> Self {
        Self { opening: Some(opening), ..self }
    }

    /// Plays this many random targets instead of all, on a board of any size.
    pub fn sample(self, games: NonZeroU32) -> Self {
        Self { sample: Some(games), ..self }
    }

    /// Sets the seed for the sample and for the randomized built-in strategies. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Seed(seed), ..self }
    }

    /// Lets built-in strategies guess only codes that may be the target.
    pub(crate) fn candidates_only(self, candidates_only: bool) -> Self {
        Self { candidates_only, ..self }
    }

    /// Asks for a tree even of a sample. All games of a randomized strategy then share one seed.
    pub(crate) fn needs_tree(self, needs_tree: bool) -> Self {
        Self { needs_tree, ..self }
    }

    /// Whether `strategy` is randomized and plays all its games with one seed, so that its figures
    /// describe just one of its many possible trees.
    pub(crate) fn is_one_draw(&self, strategy: Builtin) -> bool {
        strategy.uses_chance() && (self.needs_tree || self.sample.is_none())
    }

    pub(crate) fn token(self, token: &CancelToken) -> Self {
        Self { token: token.clone(), ..self }
    }

    /// Plays a strategy, of your own or built in, on all cores.
    pub fn play(&self, strategy: &(impl Strategy + ?Sized)) -> Result<Report, Error> {
        if let Some(builtin) = strategy.as_builtin() {
            return self.play_builtin(builtin);
        }
        Ok(self.play_with(&|position| Ok(strategy.guess(position)))?.report)
    }

    /// Plays one of the engine's strategies, on all cores.
    pub fn play_builtin(&self, strategy: Builtin) -> Result<Report, Error> {
        Ok(self.run(strategy)?.report)
    }

    pub(crate) fn run(&self, strategy: Builtin) -> Result<Results, Error> {
        strategy.check(self.rules)?;
        let player =
            Player { strategy, seed: self.seed.child(1), candidates_only: self.candidates_only };
        if strategy.uses_chance() && !self.is_one_draw(strategy) {
            return self.play_apart(player);
        }
        self.play_with(&|position| player.guess(position, &self.token))
    }

    /// The targets, in the order drawn if they are a sample.
    pub(crate) fn targets(&self) -> Result<Vec<Code>, Error> {
        let Some(games) = self.sample else {
            Error::check_size(self.rules, "a full tournament", LISTED_LIMIT)?;
            return Ok(self.rules.codes().collect());
        };
        let mut rng = self.seed.child(0).rng();
        Ok((0..games.get()).map(|_| rng.code(self.rules)).collect())
    }

    fn play_with(&self, choose: Chooser<'_>) -> Result<Results, Error> {
        let targets = self.targets()?;
        self.token.start_progress(targets.len() as u64);
        let start = Position::find(self.rules, &[], &self.token)?;
        let tree = self.grow(start, self.sample.map(|_| &targets[..]), choose)?;
        let report = Report::replay(&tree, &targets, self.sample.is_some())?;
        Ok(Results { tree: Some(tree), report })
    }

    /// Plays each game of a sample separately, with its own seed. A shared seed would fix one
    /// random tree, and the standard error would miss the variation between trees.
    fn play_apart(&self, player: Player) -> Result<Results, Error> {
        let targets = self.targets()?;
        self.token.start_progress(targets.len() as u64);
        let start = Position::find(self.rules, &[], &self.token)?;
        let play = |(game, &target): (usize, &Code)| {
            let player = Player { seed: player.seed.child(game as u64), ..player };
            let mut position = Cow::Borrowed(&start);
            loop {
                let guess =
                    self.choose(&position, &|position| player.guess(position, &self.token))?;
                if guess == target {
                    self.token.add_progress(1);
                    return Ok(Game::new(target, position.clues().len() + 1));
                }
                position = Cow::Owned(position.after(self.rules.clue(guess, target), &self.token)?);
            }
        };
        let games: Vec<_> =
            targets.par_iter().enumerate().map(play).collect::<Result<_, Error>>()?;
        Ok(Results { tree: None, report: Report::of(games, true) })
    }

    /// The next guess, if it is legal and the game is not too long.
    fn choose(&self, position: &Position, choose: Chooser<'_>) -> Result<Code, Error> {
        self.token.check()?;
        let guess = match self.opening {
            Some(opening) if position.clues().is_empty() => opening,
            _ if position.clues().len() == MAX_GAME => return Err(Error::Endless),
            _ => choose(position)?,
        };
        Code::new(self.rules, guess.symbols()).map_err(Error::BadGuess)
    }

    /// Plays all the games that reach `position` together, so that each guess is chosen only once.
    /// Their targets are those of `sample`, or else every candidate.
    fn grow(
        &self,
        position: Position,
        sample: Option<&[Code]>,
        choose: Chooser<'_>,
    ) -> Result<Tree, Error> {
        let guess = self.choose(&position, choose)?;
        let targets = sample.unwrap_or(position.candidates());
        self.token.add_progress(targets.iter().filter(|&&target| target == guess).count() as u64);
        // Handing the last few moves to another core would cost more than making them.
        let is_shared = position.candidates().len() > 32;
        let next = if let Some(targets) = sample {
            let groups = Vec::from_iter(group_by_score(self.rules, guess, targets));
            branch_out(groups, is_shared, |(score, targets)| {
                let after = position.after(Clue { guess, score }, &self.token)?;
                Ok((score, self.grow(after, Some(&targets), choose)?))
            })
        } else {
            let parts = position.parts(guess);
            // Free the position before recursing. Otherwise a deep chain of large parts would keep
            // many copies of most of the board in memory.
            drop(position);
            branch_out(parts, is_shared, |part| {
                let score = self.rules.score(guess, part.candidates()[0]);
                Ok((score, self.grow(part, None, choose)?))
            })
        };
        Ok(Tree::new(guess, next?))
    }
}

fn branch_out<Part: Send>(
    parts: Vec<Part>,
    is_shared: bool,
    grow: impl Fn(Part) -> Result<(Score, Tree), Error> + Send + Sync,
) -> Result<Branches, Error> {
    if is_shared {
        parts.into_par_iter().map(grow).collect()
    } else {
        parts.into_iter().map(grow).collect()
    }
}
