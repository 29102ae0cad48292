//! `mark4` without a subcommand: the full-screen game.

use std::{
    fmt::Display,
    io::{self, Write},
};

use clap::{ArgGroup, Args, value_parser};

use super::{Failure, arguments::choice, failure::note};
use crate::{
    engine::{
        board::Seed,
        coach::{EVASIVE_LIMIT, Grade},
        notation::{NamedBoard, ScoreOrder, Symbols, infer_board, printable},
    },
    game::{
        Challenge, GameMode, Level, Limit, Move, MoveError, Setter, Setup, SetupPart,
        check_screen_board, screen_board,
    },
    open_games::{OpenGames, Start},
    store::{Clock, Paths, Settings, Store, ThemeName},
    tui::{self, Launch},
};

/// The flags of the game modes that go with no other.
const EXCLUSIVE_MODES: [&str; 3] = ["friend", "helper", "challenge"];

/// A flag overrides the stored option for this run only.
#[derive(Args, Debug)]
#[command(group(ArgGroup::new("mode").args(EXCLUSIVE_MODES).conflicts_with_all(["start_match", "daily", "puzzle"])))]
pub(super) struct PlayArgs {
    /// HOLESxCOLOURS, with any of -distinct, -nozero, -free and -blacks; or mark4, mastermind,
    /// super, baseball or junior
    #[arg(long, value_name = "BOARD", value_parser = screen_board)]
    rules: Option<NamedBoard>,
    /// How codes are typed and shown: 1-6, RGBYOP, colours, or names with commas between them
    #[arg(long, value_name = "S")]
    symbols: Option<Symbols>,
    /// The order of the two figures in a score that you type; total is right plus wrong place
    #[arg(long, value_name = "ORDER", value_parser = choice::<ScoreOrder>(), ignore_case = true)]
    scores: Option<ScoreOrder>,
    /// Take turns with the computer: the fewest guesses wins
    #[arg(long = "match")]
    start_match: bool,
    /// Play today's number, the same for everyone
    #[arg(long)]
    daily: bool,
    /// Take turns with a friend at this keyboard
    #[arg(long)]
    friend: bool,
    /// Solve puzzles: a few scored rows with one answer; with --daily, today's
    #[arg(long, conflicts_with = "start_match")]
    puzzle: bool,
    /// Get help with a game played elsewhere
    #[arg(long)]
    helper: bool,
    /// Open a friend's challenge, or the reply to yours, on its board and in its symbols
    #[arg(long, value_name = "CODE", num_args = 1.., conflicts_with_all = ["rules", "symbols", "seed"])]
    challenge: Option<Vec<String>>,
    /// How well the computer guesses
    #[arg(long, value_parser = choice::<Level>(), ignore_case = true)]
    level: Option<Level>,
    /// Whether the computer keeps one target, or keeps changing it as far as its scores allow
    #[arg(long, value_parser = choice::<Setter>(), ignore_case = true)]
    setter: Option<Setter>,
    /// Allow yourself at most N guesses, in the Scorer or the helper
    #[arg(long, value_name = "N")]
    rows: Option<Limit>,
    /// End a series of matches when one side has won this many
    #[arg(long, value_name = "N")]
    first_to: Option<Limit>,
    /// How hard the puzzles are
    #[arg(long, value_parser = choice::<Grade>(), ignore_case = true)]
    grade: Option<Grade>,
    /// In the helper: suggest the guess with the best chance within N more
    #[arg(long, value_name = "N", requires = "helper", conflicts_with_all = ["rows", "wrong"])]
    max_guesses: Option<Limit>,
    /// In the helper: allow for K wrong scores, 0 or 1
    #[arg(long, value_name = "K", requires = "helper", value_parser = value_parser!(u8).range(..=1))]
    wrong: Option<u8>,
    /// Play repeatable games, which are neither resumed nor counted
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    seed: Option<u64>,
    /// Colours and glyphs
    #[arg(long, value_parser = choice::<ThemeName>(), ignore_case = true)]
    theme: Option<ThemeName>,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
    /// Read and write no files
    #[arg(long)]
    no_save: bool,
}

impl PlayArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mode = self.mode()?;
        tui::check_terminal().map_err(Failure::bad_input)?;
        let exit =
            tui::run(self.launch(mode)?).map_err(|error| Failure::about("the terminal", error))?;
        // A failed write is ignored: the terminal has gone, so nobody could read the message.
        let _ = exit.message.map(|message| writeln!(io::stdout(), "{message}"));
        if let Some(unsaved) = exit.unsaved {
            note(format_args!("mark4: {}", printable(&unsaved)));
        }
        exit.signal.map_or(Ok(()), |signal| Err(Failure::Signalled(signal)))
    }

    fn mode(&self) -> Result<Option<GameMode>, Failure> {
        if let Some(words) = &self.challenge {
            // A challenge code may gain spaces in a message, and then arrives as several arguments.
            let code = words.join(" ").parse::<Challenge>();
            let code = code.map_err(|error| Failure::about("--challenge", error))?;
            return Ok(Some(GameMode::of_challenge(code)));
        }
        if self.daily && self.puzzle && self.grade.is_some() {
            return Err(Failure::about("--grade", "today's puzzle is the same for everyone"));
        }
        if self.daily {
            let today = Clock::default().today();
            return Ok(Some(if self.start_match {
                GameMode::DailyMatch(today)
            } else if self.puzzle {
                GameMode::DailyPuzzle(today)
            } else {
                GameMode::Daily(today)
            }));
        }
        let modes = [
            (self.start_match, GameMode::Match),
            (self.friend, GameMode::Friends),
            (self.puzzle, GameMode::Puzzle),
            (self.helper, GameMode::Helper),
        ];
        Ok(modes.into_iter().find_map(|(is_wanted, mode)| is_wanted.then_some(mode)))
    }

    fn launch(self, mode: Option<GameMode>) -> Result<Launch, Failure> {
        let mut store = if self.no_save { Store::default() } else { Store::at(Paths::usual()) };
        let mut settings = store.settings();
        if let Some(code) = mode.as_ref().and_then(GameMode::challenge) {
            settings.rules = code.rules();
        }
        self.apply_flags(&mut settings)?;
        let (rules, setup, seeded) = (settings.rules, settings.setup, self.seed.is_some());
        if self.wrong == Some(1) && !rules.is_listed() {
            return Err(Failure::about("--wrong", MoveError::TooLargeForWrongScore));
        }
        let seed = Seed(self.seed.unwrap_or_else(rand::random));
        let chosen = [
            self.level.map(|_| SetupPart::Level),
            self.rows.map(|_| SetupPart::RowLimit),
            self.first_to.map(|_| SetupPart::FirstTo),
            self.grade.map(|_| SetupPart::Grade),
        ];
        let chosen = chosen.into_iter().flatten().collect();
        let mut games = OpenGames::new(store, Start { rules, mode, setup, chosen, seed, seeded });
        let tries = self.max_guesses.map(|tries| Move::TriesLeft(Some(tries.get())));
        for made in tries.into_iter().chain(self.wrong.map(|k| Move::AllowWrongScore(k > 0))) {
            games.apply(made).map_err(|refusal| Failure::about("--helper", refusal))?;
        }
        Ok(Launch { games, settings, mouse: !self.no_mouse })
    }

    fn apply_flags(&self, settings: &mut Settings) -> Result<(), Failure> {
        self.rules.clone().into_iter().for_each(|board| settings.set_board(board));
        let Settings { symbols, score_order, setup, theme, .. } = settings;
        *score_order = self.scores.unwrap_or(*score_order);
        *symbols = self.symbols.clone().unwrap_or(symbols.clone());
        *theme = self.theme.unwrap_or(*theme);
        *setup = Setup {
            level: self.level.unwrap_or(setup.level),
            setter: self.setter.unwrap_or(setup.setter),
            row_limit: self.rows.or(setup.row_limit),
            first_to: self.first_to.or(setup.first_to),
            grade: self.grade.unwrap_or(setup.grade),
            ..*setup
        };
        if let Some(symbols) = &self.symbols {
            self.fit_board_to(symbols, settings)?;
        }
        if self.setter.is_some_and(|setter| !setter.is_offered(settings.rules)) {
            let (rules, codes) = (settings.rules, settings.rules.guess_count());
            let limit = format!("{rules} has {codes} codes, and the limit is {EVASIVE_LIMIT}");
            return Err(Failure::about("--setter evasive", limit));
        }
        Ok(())
    }

    /// Infers the board from `symbols`, unless `--rules` was given or the stored board suits them.
    fn fit_board_to(&self, symbols: &Symbols, settings: &mut Settings) -> Result<(), Failure> {
        let refuse = |error: &dyn Display| Failure::about("--symbols", error);
        let is_remembered = settings.rules != Settings::default().rules;
        if self.rules.is_none() && (!is_remembered || symbols.alphabet(settings.rules).is_err()) {
            let rules = infer_board(symbols, None).map_err(|error| refuse(&error))?;
            check_screen_board(rules).map_err(|error| refuse(&error))?;
            if std::mem::replace(&mut settings.rules, rules) != rules {
                note(format_args!("mark4: the board is taken to be {rules}; --rules changes it"));
            }
        }
        symbols.alphabet(settings.rules).map(drop).map_err(Failure::bad_symbols)
    }
}
