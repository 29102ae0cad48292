//! The games that one window has open.
//!
//! A game has one owner at a time: the window that holds its lock. Leaving a game gives the lock
//! up only once the disk has all of it, and from then on the window keeps no copy.

mod finding;
mod game;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, path::Path};

use game::OpenGame;

use super::{Settings, Store, now, settings::KEYS, today};
use crate::{
    engine::board::{Rules, Seed},
    game::{
        Challenge, Deck, Inquiry, Move, Name, Refusal, Role, Setup, SetupPart, Signature, Table,
        Thinker, Way,
    },
};

/// What to open first.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) rules: Rules,
    /// Without one, the plain game or the match that was last moved in.
    pub(crate) way: Option<Way>,
    pub(crate) setup: Setup,
    /// The parts of it that come from flags.
    pub(crate) chosen: Vec<SetupPart>,
    pub(crate) seed: Seed,
    /// The seed is the player's, so the games are repeatable, and neither saved nor counted.
    pub(crate) seeded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OpenElsewhere {
    #[error("That daily game is open elsewhere, in another window")]
    Daily,
    #[error("That challenge is open elsewhere, in another window")]
    Challenge,
}

/// Dropping it tries once more to write whatever the disk lacks.
#[derive(Debug)]
pub(crate) struct OpenGames {
    shown: OpenGame,
    /// Games that were left while the disk did not have all of them. They keep their locks.
    waiting: Vec<OpenGame>,
    opener: Opener,
}

/// What it takes to open a game.
#[derive(Debug)]
struct Opener {
    store: Store,
    setup: Setup,
    /// What the player has just chosen anew. Only the next game that opens has to take it.
    chosen: Vec<SetupPart>,
    seed: Seed,
    seeded: bool,
    opened: u64,
}

impl Opener {
    fn deck(&mut self, rules: Rules) -> Deck {
        self.opened += 1;
        Deck::new(
            rules,
            if self.seeded { self.seed } else { self.seed.child(self.opened) },
            self.seeded,
        )
    }

    /// With the player's role in it, if it is a challenge.
    fn recognise(&mut self, way: &Way) -> Way {
        let player = way.challenge().and_then(|_| self.store.signature().id);
        way.clone().opened_by(player)
    }

    fn open_ordinary(&mut self, deck: Deck, way: Option<&Way>) -> OpenGame {
        let saved = (!self.seeded).then(|| self.store.resume(deck.rules, way, deck.seed));
        let fresh =
            || OpenGame::new(Table::new(way.unwrap_or(&Way::PLAIN), deck, self.setup), None);
        let mut game = saved.flatten().unwrap_or_else(fresh);
        game.catch_up(&self.store);
        game
    }

    fn open(&mut self, deck: Deck, way: &Way) -> Result<OpenGame, OpenElsewhere> {
        if way.fixed.is_none() {
            return Ok(self.open_ordinary(deck, Some(way)));
        }
        if way.spectating().is_some() {
            return Ok(OpenGame::to_look_at(Table::new(way, deck, self.setup), &self.store));
        }
        if way.role() == Some(Role::Setter) {
            let why = "You chose this number";
            return Ok(self.store.practice(Table::new(way, deck, self.setup), why));
        }
        if let Some(date) = way.day() {
            self.store.record_leftovers(date);
            if let Some(game) = self.store.across_midnight(deck, way) {
                return Ok(game);
            }
        }
        let mut game = self.store.open_fixed(Table::new(way, deck, self.setup))?;
        game.catch_up(&self.store);
        if way.challenge().is_some() {
            // The code is worth keeping before the first guess.
            game.game.moved.get_or_insert_with(now);
        }
        Ok(game)
    }
}

impl OpenGames {
    /// If the game asked for is open elsewhere, a notice says so and an ordinary one opens.
    pub(crate) fn new(mut store: Store, start: Start) -> Self {
        let Start { rules, way, setup, chosen, seed, seeded } = start;

        store.record_leftovers(today());
        let mut opener = Opener { store, setup, chosen: Vec::new(), seed, seeded, opened: 0 };
        let deck = opener.deck(rules);
        let shown = match &way.map(|way| opener.recognise(&way)) {
            None => opener.open_ordinary(deck, None),
            Some(way) => opener.open(deck, way).unwrap_or_else(|elsewhere| {
                opener.store.notices.push(format!("{elsewhere}. This is an ordinary game."));
                opener.open_ordinary(deck, Some(&way.ordinary()))
            }),
        };
        let mut games = Self { shown, waiting: Vec::new(), opener };
        games.set_setup(setup, &chosen);
        games
    }

    pub(crate) fn table(&self) -> &Table {
        self.shown.table()
    }

    /// Makes the move, and saves it before it can be shown.
    pub(crate) fn apply(&mut self, made: Move) -> Result<(), Refusal> {
        let is_play = made.is_play();
        self.shown.game.table.apply(made)?;
        if is_play {
            self.shown.game.moved = Some(now());
        }
        self.keep();
        Ok(())
    }

    fn set_setup(&mut self, setup: Setup, chosen: &[SetupPart]) {
        self.opener.setup = setup;
        self.shown.game.table.set_setup(setup, chosen);
        self.keep();
    }

    /// Goes to the game of this way on this board; a challenge brings its own board. The game that
    /// is left is kept.
    pub(crate) fn switch(&mut self, rules: Rules, way: &Way) -> Result<(), OpenElsewhere> {
        let (rules, way) =
            (way.challenge().map_or(rules, Challenge::rules), &self.opener.recognise(way));
        let is_it = |game: &OpenGame| {
            game.table().rules() == rules && game.table().way().shares_game_with(way)
        };
        let deck = self.next_deck(rules);
        if !is_it(&self.shown) {
            let next = match self.waiting.iter().position(is_it) {
                Some(index) => self.waiting.remove(index),
                None => self.opener.open(deck, way)?,
            };
            self.waiting.push(std::mem::replace(&mut self.shown, next));
            self.shown.game.table.deal_after(deck);
        }
        // Until somebody moves, the day's number can be played either alone or in a match.
        if self.table().way() != way && is_it(&self.shown) && self.table().is_blank() {
            self.shown.game.table = Table::new(way, deck, self.opener.setup);
        }
        let chosen = std::mem::take(&mut self.opener.chosen);
        self.set_setup(self.opener.setup, &chosen);
        Ok(())
    }

    /// Sets a new table up in the way of the one that is shown, which is kept.
    pub(crate) fn open_another(&mut self) {
        let deck = self.next_deck(self.table().rules());
        let another = OpenGame::new(Table::new(self.table().way(), deck, self.opener.setup), None);
        self.waiting.push(std::mem::replace(&mut self.shown, another));
        self.keep();
    }

    /// A seed names one run of targets on a board, which the ways to play share.
    fn next_deck(&mut self, rules: Rules) -> Deck {
        let deck = self.opener.deck(rules);
        let played = self.waiting.iter().chain([&self.shown]).filter(|game| game.moved().is_some());
        let same_run = |other: &Deck| (other.rules, other.seed) == (rules, deck.seed);
        played.map(|game| game.table().deck()).filter(same_run).fold(deck, Deck::after)
    }

    fn keep(&mut self) {
        for game in self.waiting.iter_mut().chain([&mut self.shown]) {
            game.keep(&mut self.opener.store);
        }
        self.waiting.retain(|game| !game.is_safe());
    }

    /// The ways in which a game is under way on this board, and the challenges that are
    /// unfinished on any. The one last moved in comes first. It reads the saves.
    pub(crate) fn ways_under_way(&self, rules: Rules) -> Vec<Way> {
        let saves = self.opener.store.peek_at_saves(rules);
        let saves =
            saves.iter().filter(|game| !self.opener.seeded || game.table.way().fixed.is_some());
        let own = self.waiting.iter().chain([&self.shown]).map(|open| &open.game);
        let mut games: Vec<_> = own.chain(saves).collect();
        games.retain(|game| match game.table.way().challenge() {
            Some(_) => game.table.scorer().is_some_and(|scorer| !scorer.is_over()),
            _ => game.table.rules() == rules && game.table.is_under_way(),
        });
        games.sort_by_key(|game| Reverse(game.moved));
        games.into_iter().map(|game| game.table.way().clone()).collect()
    }

    /// Stores the options that differ between `before` and `after`. They take effect at the next
    /// [`switch`](Self::switch).
    pub(crate) fn change_settings(&mut self, before: &Settings, after: &Settings) {
        for key in KEYS.iter().filter(|key| key.differs(before, after)) {
            self.opener.store.remember(key, after);
            self.opener.chosen.extend(key.part);
        }
        self.opener.setup = after.setup;
    }

    /// As [`Store::sign`].
    pub(crate) fn sign(&mut self, name: Option<Name>) -> Signature {
        self.opener.store.sign(name)
    }

    /// What the player has yet to be told.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        self.opener.store.take_notices()
    }

    /// None if nothing is being saved.
    pub(crate) fn history_path(&self) -> Option<&Path> {
        self.opener.store.places.as_ref().map(|places| places.history.as_path())
    }
}

impl Thinker for OpenGames {
    fn think(&mut self, inquiry: &mut Inquiry) {
        self.shown.game.table.think(inquiry);
        if inquiry.is_answered() {
            self.keep();
        }
    }
}

impl Drop for OpenGames {
    fn drop(&mut self) {
        self.keep();
    }
}
