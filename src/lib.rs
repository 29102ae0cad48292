//! The engine of Mark4, the Four Digit Number Game (Bulls and Cows, Mastermind) for the terminal.
//!
//! The library is for comparing guessing algorithms: write a [`Strategy`], and enter it in a
//! [`Tournament`] beside the [`Builtin`] ones. The programs `mark4` and `mm` do the rest. With
//! `default-features = false` they are left out, and with them every crate for a terminal or a
//! command line.
//!
//! # Scoring a guess
//!
//! A [`Rules`] is a board, and a [`Code`] is a guess or a target on it.
//!
//! ```
//! use mark4::{Code, Rules};
//!
//! let rules: Rules = "4x10-distinct".parse()?;
//! let target = Code::parse(rules, "7042")?;
//! let score = rules.score(Code::parse(rules, "0147")?, target);
//! assert_eq!((score.black(), score.white()), (1, 2));
//! assert!(Code::new(rules, &[1, 1, 2, 3]).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Entering a strategy
//!
//! A strategy is shown a [`Position`]: the clues so far and the codes that fit them, never the
//! target. A [`Report`] says how it did against every code of the board.
//!
//! ```
//! use mark4::{Builtin, Code, Position, Rules, Strategy, Tournament};
//!
//! struct Middle;
//!
//! impl Strategy for Middle {
//!     fn guess(&self, position: &Position) -> Code {
//!         let candidates = position.candidates();
//!         candidates[candidates.len() / 2]
//!     }
//! }
//!
//! let tournament = Tournament::new(Rules::MASTERMIND);
//! let ours = tournament.play(&Middle)?;
//! let best = tournament.play(&Builtin::Best)?;
//! assert_eq!((ours.games(), best.total()), (1296, 5625));
//! assert!(ours.average() > best.average());
//! # Ok::<(), mark4::Error>(())
//! ```
//!
//! # Asking the engine
//!
//! In any position a built-in strategy gives its guess, and the exact search its [`Tree`].
//!
//! ```
//! use mark4::{Builtin, Clue, Code, Optimum, Position, Rules, Score};
//!
//! let rules = Rules::MASTERMIND;
//! let clue = Clue { guess: Code::new(rules, &[0, 0, 1, 1])?, score: Score::new(rules, 1, 0)? };
//! let position = Position::new(rules, &[clue])?;
//! assert_eq!(Builtin::Minimax.guess(&position)?.to_string(), "0233");
//!
//! let Optimum { tree, report, .. } = Optimum::find(&position, None)?;
//! println!("{} has {} branches", tree.guess(), tree.branches().count());
//! let hardest = report.each_game().iter().max_by_key(|game| game.guesses()).unwrap();
//! assert!(clue.allows(hardest.target()) && hardest.guesses() == report.worst());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]
#![deny(unsafe_code)]

#[cfg(feature = "programs")]
#[doc(hidden)]
pub mod benchmarks;
#[cfg(feature = "programs")]
mod cli;
// Much of the engine is there for the programs alone.
#[cfg_attr(not(feature = "programs"), allow(dead_code, unused_imports))]
mod engine;
#[cfg(all(feature = "programs", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "programs")]
mod game;
#[cfg(feature = "programs")]
mod line;
#[cfg(feature = "programs")]
mod open_games;
#[cfg(feature = "programs")]
mod reader;
#[cfg(feature = "programs")]
mod store;
#[cfg(test)]
mod testing;
#[cfg(feature = "programs")]
mod tui;

#[cfg(feature = "programs")]
#[doc(hidden)]
pub use cli::{run_mark4, run_mm};
pub use engine::{
    board::{Clue, Code, CodeError, Error, Rules, RulesError, Score, ScoreError},
    position::Position,
    search::{Optimum, SearchError},
    strategy::{Builtin, Strategy, UnknownStrategy},
    tournament::Tournament,
    tree::{Game, Report, Tree},
};
