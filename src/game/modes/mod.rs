//! The game modes, and the rules that set them apart.

mod outcomes;
mod seats;
mod seed_source;

pub(crate) use seed_source::SeedSource;

use super::model::{Challenge, Date, ModeKind, Role, Side};

/// What is being played. Each mode keeps a game of its own on each board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameMode {
    /// The Guesser and the Scorer, each with a game of its own.
    BothPanes,
    /// Only the player guesses, in one pane. The finished game can be sent to a friend as a
    /// challenge.
    Solo,
    /// The player and the computer take turns, and the fewest guesses wins.
    Match,
    /// A match between two people at one keyboard, who each give the other a number.
    Friends,
    Puzzle,
    /// Advice for a game that is played elsewhere. It has no results.
    Helper,
    /// The day's number. Once the player has finished, the computer finds the same one.
    Daily(Date),
    /// A match in which the player has the day's number to find.
    DailyMatch(Date),
    /// The day's number beside a game in the Guesser. Only a version 1 save has this mode.
    DailyBesideGuesser(Date),
    /// A friend's challenge that carries a day's number. It is the player's game for that day, so the
    /// number is played only once.
    DailyChallenge(Date, Challenge),
    DailyPuzzle(Date),
    /// A challenge code. The player's role says whether it is played or only shown.
    Challenge(Challenge, Role),
}

impl GameMode {
    /// The mode for a challenge code that has just arrived, before the player's role in it is
    /// known.
    pub(crate) fn of_challenge(code: Challenge) -> Self {
        Self::Challenge(code, Role::Invited)
    }

    /// The mode that stored files describe by these parts, if they go together.
    pub(crate) fn from_parts(
        kind: ModeKind,
        day: Option<Date>,
        code: Option<Challenge>,
    ) -> Option<Self> {
        Some(match (kind, day, code) {
            (ModeKind::BothPanes, None, None) => Self::BothPanes,
            (ModeKind::BothPanes, Some(date), None) => Self::DailyBesideGuesser(date),
            (ModeKind::Solo, None, None) => Self::Solo,
            (ModeKind::Match, None, None) => Self::Match,
            (ModeKind::Match, Some(date), None) => Self::DailyMatch(date),
            (ModeKind::Friends, None, None) => Self::Friends,
            (ModeKind::Puzzle, None, None) => Self::Puzzle,
            (ModeKind::Helper, None, None) => Self::Helper,
            (ModeKind::Daily, Some(date), None) => Self::Daily(date),
            (ModeKind::DailyPuzzle, Some(date), None) => Self::DailyPuzzle(date),
            (ModeKind::Challenge, None, Some(code)) => Self::of_challenge(code),
            (ModeKind::Challenge, Some(date), Some(code)) => Self::DailyChallenge(date, code),
            _ => return None,
        })
    }

    pub(crate) fn kind(&self) -> ModeKind {
        match self {
            Self::BothPanes | Self::DailyBesideGuesser(_) => ModeKind::BothPanes,
            Self::Solo => ModeKind::Solo,
            Self::Match | Self::DailyMatch(_) => ModeKind::Match,
            Self::Friends => ModeKind::Friends,
            Self::Puzzle => ModeKind::Puzzle,
            Self::Helper => ModeKind::Helper,
            Self::Daily(_) => ModeKind::Daily,
            Self::DailyPuzzle(_) => ModeKind::DailyPuzzle,
            Self::Challenge(..) | Self::DailyChallenge(..) => ModeKind::Challenge,
        }
    }

    /// The date of a daily game or puzzle.
    pub(crate) fn day(&self) -> Option<Date> {
        match *self {
            Self::Daily(date)
            | Self::DailyMatch(date)
            | Self::DailyBesideGuesser(date)
            | Self::DailyChallenge(date, _)
            | Self::DailyPuzzle(date) => Some(date),
            _ => None,
        }
    }

    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Challenge(code, _) | Self::DailyChallenge(_, code) => Some(code),
            _ => None,
        }
    }

    /// The player's role in the challenge, if this is one.
    pub(crate) fn role(&self) -> Option<Role> {
        match self {
            Self::Challenge(_, role) => Some(*role),
            Self::DailyChallenge(..) => Some(Role::Invited),
            _ => None,
        }
    }

    /// The player's role in a challenge that is only shown, and has no game for them to play.
    pub(crate) fn viewer_role(&self) -> Option<Role> {
        self.role().filter(|role| !matches!(role, Role::Invited | Role::Setter))
    }

    /// The challenge or reply of this mode, if it is only shown and not played.
    pub(crate) fn shown_code(&self) -> Option<&Challenge> {
        self.viewer_role().and(self.challenge())
    }

    /// Whether the mode has one target, the day's or a friend's, which can be played only once.
    pub(crate) fn has_fixed_target(&self) -> bool {
        self.day().is_some() || self.challenge().is_some()
    }

    pub(crate) fn is_daily_puzzle(&self) -> bool {
        self.kind() == ModeKind::DailyPuzzle
    }

    /// Whether the two seats belong to one game. If not, each starts its games on its own, and the
    /// Scorer may have a row limit or the evasive setter.
    pub(crate) fn links_seats(&self) -> bool {
        !matches!(self.kind(), ModeKind::BothPanes | ModeKind::Solo)
    }

    /// Who begins a series, in a mode where the sides take turns.
    pub(crate) fn first_mover(&self) -> Option<Side> {
        match self.kind() {
            ModeKind::Match => Some(Side::Right),
            ModeKind::Friends => Some(Side::Left),
            _ => None,
        }
    }

    /// Whether leaving an undecided game loses it.
    pub(crate) fn has_forfeits(&self) -> bool {
        self.kind() == ModeKind::Match
    }

    /// Whether assistance is available. In a puzzle it would fill the answer into the notes.
    pub(crate) fn allows_assistance(&self) -> bool {
        !matches!(self.kind(), ModeKind::Puzzle | ModeKind::DailyPuzzle)
    }

    /// The mode in which play goes on after a fixed target, or on another board.
    pub(crate) fn ordinary(&self) -> Self {
        match self {
            Self::DailyPuzzle(_) => Self::Puzzle,
            Self::DailyMatch(_) => Self::Match,
            _ if self.viewer_role().is_some() => Self::Solo,
            _ if self.has_fixed_target() => Self::BothPanes,
            _ => self.clone(),
        }
    }

    /// Whether the two modes share one game, because they have the same fixed target.
    pub(crate) fn shares_game_with(&self, other: &Self) -> bool {
        match (self, other) {
            _ if self.day().is_some() => {
                self.day() == other.day() && self.is_daily_puzzle() == other.is_daily_puzzle()
            }
            (Self::Challenge(one, Role::Invited), Self::Challenge(other, Role::Invited)) => {
                one.seed() == other.seed()
            }
            _ => self == other,
        }
    }
}
