//! Two panes on one board, and the mode that ties them together. This file says how things stand;
//! `playing.rs` makes the moves.

mod dealing;

mod playing;
mod results;
mod thinking;
mod words;

use results::Ledger;
pub(crate) use words::{Announcement, Title};

use super::{
    model::{Assistance, Series, Setup, Side, Tally, Verdict},
    panes::{Guesser, Helper, Pane, Panes, Scorer},
    thinking::Evidence,
    ways::{Deck, Mode, Way},
};
use crate::engine::{
    board::{Code, Rules},
    strategy::MatchChances,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    deck: Deck,
    setup: Setup,
    mode: Mode,
    panes: Panes,
    ledger: Ledger,
    /// The right side's chances as last worked out, and the rows that they are for.
    chances: Option<([Evidence; 2], MatchChances)>,
}

impl Table {
    pub(crate) fn rules(&self) -> Rules {
        self.deck.rules
    }

    pub(crate) fn deck(&self) -> Deck {
        self.deck
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(crate) fn way(&self) -> Way {
        self.mode.rules().way(self.deck.origin)
    }

    pub(crate) fn pane(&self, side: Side) -> &Pane {
        &self.panes[side]
    }

    /// The side of the Scorer that takes guesses, hints and notes: between friends, whose turn it
    /// is.
    pub(crate) fn scorer_side(&self) -> Side {
        self.turn().filter(|&side| self.panes[side].scorer().is_some()).unwrap_or(Side::Right)
    }

    pub(crate) fn scorer(&self) -> Option<&Scorer> {
        self.panes[self.scorer_side()].scorer()
    }

    pub(crate) fn guesser(&self) -> Option<&Guesser> {
        self.panes.guesser()
    }

    pub(crate) fn helper(&self) -> Option<&Helper> {
        self.panes.helper()
    }

    /// The target of a Scorer, once its own game or the contest is over.
    pub(crate) fn shown_target(&self, side: Side) -> Option<Code> {
        let scorer = self.panes[side].scorer()?;
        scorer.shown_target().or(self.verdict().map(|_| scorer.target()))
    }

    /// The option, unless this way of playing has none.
    pub(crate) fn assistance(&self) -> Assistance {
        if self.mode.rules().allows_assistance() { self.setup.assistance } else { Assistance::Off }
    }

    /// There is one wherever the sides take turns.
    pub(crate) fn series(&self) -> Option<Series> {
        self.mode.rules().series()
    }

    /// The friend who must now give a number for the other to find.
    pub(crate) fn number_due(&self) -> Option<Side> {
        self.mode.rules().number_due()
    }

    /// The side on which the next guess is made, where they take turns.
    pub(crate) fn turn(&self) -> Option<Side> {
        self.panes.turn(self.series()?.begins).filter(|_| self.number_due().is_none())
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.mode.rules().verdict(&self.panes)
    }

    /// The series so far, the present game's verdict included.
    pub(crate) fn tally(&self) -> Option<Tally> {
        Some(self.series()?.earlier.with(self.verdict()))
    }

    /// Who has won the series with the present game.
    pub(crate) fn series_winner(&self) -> Option<Side> {
        self.series()?.winner(self.verdict()?)
    }

    /// The right side's chances in the game under way, with assistance on.
    pub(crate) fn chances(&self) -> Option<MatchChances> {
        self.chances.as_ref().filter(|_| self.shows_chances()).map(|&(_, chances)| chances)
    }

    fn shows_chances(&self) -> bool {
        let consistent = !self.guesser().is_some_and(Guesser::is_inconsistent);
        self.turn().is_some() && self.assistance() != Assistance::Off && consistent
    }

    /// Whether the player has moved in a game that is not finished.
    pub(crate) fn is_under_way(&self) -> bool {
        self.mode.rules().is_under_way(&self.panes)
    }

    /// Whether there is nothing here that a new table would lack.
    pub(crate) fn is_blank(&self) -> bool {
        let has_earlier_games = self.tally().is_some_and(|tally| tally.games() > 0);
        self.is_fresh() && !has_earlier_games
    }

    /// Whether the present games are as they were dealt.
    fn is_fresh(&self) -> bool {
        self.panes.0.iter().all(Pane::is_fresh) && !self.is_under_way()
    }

    /// Whether the Guesser's next guess is in play: in a match it waits for its turn.
    pub(crate) fn guesser_may_move(&self) -> bool {
        self.series().is_none() || self.turn() == Some(Side::Left)
    }

    /// Whether the computer is making its moves with no need of the player.
    pub(crate) fn is_scoring_itself(&self) -> bool {
        let automatic = |guesser: &Guesser| guesser.target().is_some() && guesser.is_playing();
        self.guesser().is_some_and(automatic) && self.guesser_may_move()
    }

    /// Whether a guess is waiting to be scored automatically.
    pub(crate) fn can_score_automatically(&self) -> bool {
        self.is_scoring_itself() && self.guesser().and_then(Guesser::asking).is_some()
    }

    /// Whether a number given now is for the present game, and does not start a new one.
    pub(crate) fn takes_disclosure(&self) -> bool {
        let in_play = |guesser: &Guesser| self.turn().is_some() || guesser.is_inconsistent();
        self.number_due().is_some()
            || (self.guesser().is_some_and(in_play) && self.verdict().is_none())
    }

    /// Whether Random would start over. In a match it only supplies the player's number, for as
    /// long as no score has been given.
    pub(crate) fn random_starts_over(&self) -> bool {
        self.guesser().is_some_and(|guesser| self.turn().is_none() || !guesser.board().is_empty())
    }
}
