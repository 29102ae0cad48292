//! The game modes. Each is a value of [`ModeRules`] in a file of its own, and a line of [`MODES`];
//! the saves, the history and the screen take it as it comes.

mod challenge;
mod computer_match;
mod daily;
mod daily_puzzle;
mod friends;
mod helper;
mod plain;
mod puzzle;
mod seed_source;
mod solo;

use super::{
    model::{Challenge, Date, GameId, Outcome, PlayerId, Role, Setup, Side, Verdict},
    seats::{Guesser, Scorer, Seat, Seats},
};
pub(crate) use seed_source::SeedSource;

pub(crate) const MODES: &[&ModeRules] = &[
    &plain::RULES,
    &computer_match::RULES,
    &friends::RULES,
    &daily::RULES,
    &challenge::RULES,
    &puzzle::RULES,
    &helper::RULES,
    &daily_puzzle::RULES,
    &solo::RULES,
];

/// The results of a game that stand, each with its id.
type Outcomes = Vec<(GameId, Outcome)>;

/// What sets a game mode apart.
#[derive(Debug)]
pub(crate) struct ModeRules {
    /// In its saves and their file names, so it can never change.
    pub(crate) name: &'static str,
    /// What the game is called, beside the board.
    pub(crate) heading: Option<&'static str>,
    pub(crate) targets: TargetSource,

    /// Whether both panes are of one game. If not, each is dealt on its own, and the Scorer may
    /// have a last row or the evasive setter.
    pub(crate) links_seats: bool,
    /// Who begins a series, where the sides take turns.
    pub(crate) begins: Option<Side>,
    /// Whether to leave an undecided game is to lose it.
    pub(crate) forfeits: bool,
    pub(crate) assistance: bool,
    /// A new game for one side.
    pub(crate) start_games: fn(&GameMode, Side, &mut SeedSource, Setup) -> Seat,
    /// What counts, if the game has this verdict.
    pub(crate) results: fn(&GameMode, &Seats, Option<Verdict>) -> Outcomes,
}

/// What most ways have in common.
const USUAL: ModeRules = ModeRules {
    name: "",
    heading: None,
    targets: TargetSource::Drawn,

    links_seats: true,
    begins: None,
    forfeits: false,
    assistance: true,
    start_games: guesser_and_scorer,
    results: finished_games,
};

impl PartialEq for ModeRules {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Where a way's targets come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TargetSource {
    Drawn,
    /// Each of two friends gives one for the other to find.
    Friends,
    Daily,
    Challenge,
}

/// A target of which there is only one, so that it can be played only once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FixedTarget {
    Daily(Date),

    Challenge(Challenge, Role),
}

/// A game mode. Each keeps a game of its own on each board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameMode {
    pub(crate) rules: &'static ModeRules,
    pub(crate) fixed: Option<FixedTarget>,
}

impl GameMode {
    pub(crate) const PLAIN: Self = Self::new(&plain::RULES);
    pub(crate) const MATCH: Self = Self::new(&computer_match::RULES);
    pub(crate) const FRIENDS: Self = Self::new(&friends::RULES);
    pub(crate) const PUZZLE: Self = Self::new(&puzzle::RULES);
    pub(crate) const HELPER: Self = Self::new(&helper::RULES);

    pub(crate) const SOLO: Self = Self::new(&solo::RULES);

    pub(crate) const fn new(rules: &'static ModeRules) -> Self {
        Self { rules, fixed: None }
    }

    pub(crate) fn daily(date: Date) -> Self {
        Self::new(&daily::RULES).on_day(date)
    }

    pub(crate) fn daily_puzzle(date: Date) -> Self {
        Self::new(&daily_puzzle::RULES).on_day(date)
    }

    /// This way, with the day's number for the player to find.
    pub(crate) fn on_day(self, date: Date) -> Self {
        Self { fixed: Some(FixedTarget::Daily(date)), ..self }
    }

    pub(crate) fn of_challenge(code: Challenge) -> Self {
        Self { rules: &challenge::RULES, fixed: Some(FixedTarget::Challenge(code, Role::Invited)) }
    }

    /// With the role that this player has in its challenge, if it is one.
    pub(crate) fn opened_by(mut self, player: Option<PlayerId>) -> Self {
        if let Some(FixedTarget::Challenge(code, role)) = &mut self.fixed {
            *role = code.role_of(player);
        }
        self
    }

    /// The player's role, if there is only a code to look at and no game to play.
    pub(crate) fn viewer_role(&self) -> Option<Role> {
        self.role().filter(|role| !matches!(role, Role::Invited | Role::Setter))
    }

    pub(crate) fn role(&self) -> Option<Role> {
        if let Some(FixedTarget::Challenge(_, role)) = self.fixed { Some(role) } else { None }
    }

    pub(crate) fn is_daily_puzzle(&self) -> bool {
        *self.rules == daily_puzzle::RULES
    }

    pub(crate) fn day(&self) -> Option<Date> {
        if let Some(FixedTarget::Daily(date)) = self.fixed { Some(date) } else { None }
    }

    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        if let Some(FixedTarget::Challenge(code, _)) = &self.fixed { Some(code) } else { None }
    }

    /// Whether it has the fixed target that its rules call for, and no other.
    pub(crate) fn is_playable(&self) -> bool {
        match (self.rules.targets, &self.fixed) {
            (TargetSource::Daily, _) => self.day().is_some(),
            (TargetSource::Challenge, _) => self.challenge().is_some(),
            (_, None) => true,
            (_, Some(_)) => {
                self.day().is_some() && [Self::PLAIN, Self::MATCH].contains(&self.ordinary())
            }
        }
    }

    /// The way to go on in after a fixed target, or on another board.
    pub(crate) fn ordinary(&self) -> Self {
        match self.viewer_role() {
            _ if self.is_daily_puzzle() => Self::PUZZLE,
            Some(_) => Self::SOLO,
            None => Some(Self::new(self.rules)).filter(Self::is_playable).unwrap_or(Self::PLAIN),
        }
    }

    /// Whether the two keep one game between them, as all that have the same fixed target do.
    pub(crate) fn shares_game_with(&self, other: &Self) -> bool {
        match (&self.fixed, &other.fixed) {
            (
                Some(FixedTarget::Challenge(one, Role::Invited)),
                Some(FixedTarget::Challenge(other, Role::Invited)),
            ) => one.seed() == other.seed(),
            (Some(_), _) => {
                self.fixed == other.fixed && self.is_daily_puzzle() == other.is_daily_puzzle()
            }
            (None, _) => self == other,
        }
    }

    /// The player's game, on the fixed target or else on the deck's next.
    fn scorer(&self, seeds: &mut SeedSource) -> Seat {
        Seat::Scorer(match &self.fixed {
            None => Scorer::new(seeds.rules, seeds.scorer_seed()),
            Some(FixedTarget::Daily(date)) => Scorer::new(seeds.rules, date.seed(seeds.rules)),
            Some(FixedTarget::Challenge(code, _)) => {
                Scorer::against(code.rules(), code.seed(), code.target())
            }
        })
    }
}

fn guesser_and_scorer(mode: &GameMode, side: Side, seeds: &mut SeedSource, setup: Setup) -> Seat {
    match side {
        Side::Left => {
            Seat::Guesser(Guesser::new(seeds.rules, seeds.guesser_seed(), setup.level, None))
        }
        Side::Right => mode.scorer(seeds),
    }
}

/// The player's finished game and the computer's.
fn finished_games(_: &GameMode, seats: &Seats, _: Option<Verdict>) -> Outcomes {
    let scorer = seats[Side::Right].scorer().filter(|scorer| scorer.is_over());
    let guesser = seats.guesser().filter(|guesser| guesser.is_solved());
    let yours = scorer.map(|scorer| (scorer.id(), Outcome::Scorer(scorer.played())));
    let its = guesser.map(|guesser| {
        let (level, guesses) = (guesser.level(), guesser.board().len());
        (GameId::of(guesser.seed(), b"guesser."), Outcome::Guesser { level, guesses })
    });
    yours.into_iter().chain(its).collect()
}
