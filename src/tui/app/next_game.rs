//! Going on to the next game. Enter does that once a game is over, unless it confirms a move or the
//! focused pane has something entered for it.

use super::{
    App,
    input::{Input, Source},
};
use crate::{
    engine::board::Code,
    game::{GameMode, Move, MoveError, Seat, Side},
    open_games::UnfinishedGame,
    tui::{
        command::{Command, Field},
        context::CommandError,
        theme::Tone,
    },
};

impl App {
    /// Whether the game that has the focus is over, and Enter has nothing else to do in it.
    pub(super) fn enter_starts_next_game(&self) -> bool {
        let session = self.session();
        let side = if session.links_seats() { session.side_to_move() } else { self.cx.focus.side };
        let is_pane_over = match session.seat(side) {
            Seat::Guesser(guesser) => guesser.is_solved(),
            Seat::Helper(helper) => helper.is_solved(),
            other => other.scorer().is_some_and(|scorer| scorer.is_over()),
        };
        let is_guessing_on =
            session.must_play_on() || (self.cx.is_playing_on && session.unfound_target().is_some());
        let is_over = (session.verdict().is_some() && !is_guessing_on)
            || session.shown_code().is_some()
            || (is_pane_over && !session.takes_turns());
        is_over && self.overlay.is_none() && !self.has_entry()
    }

    fn has_entry(&self) -> bool {
        self.pane(self.cx.focus.side).has_entry(&self.cx)
    }

    /// Routes an input, except that Enter after a game starts the next one.
    ///
    /// No key starts a game before the player has seen the last one's result. That could happen to
    /// an Enter that was typed ahead, and to a key that ends the pause before the deciding score.
    pub(super) fn dispatch(&mut self, input: &Input) -> Result<(), CommandError> {
        let had_verdict = self.session().verdict().is_some();
        let ends_pause = self.session().is_scoring_itself();
        self.skips_pauses |= ends_pause;
        self.score_waiting_guess();
        let brings_verdict = !had_verdict && self.session().verdict().is_some();

        match input {
            _ if self.overlay.is_some() => self.route(input),
            Input::Command(Command::Enter | Command::New(_) | Command::Random)
                if brings_verdict =>
            {
                Ok(())
            }
            Input::Command(Command::Enter) if ends_pause && !had_verdict && !self.has_entry() => {
                Ok(())
            }
            Input::Command(Command::Enter) if self.enter_starts_next_game() => {
                if self.input.source == Source::Queue {
                    Ok(())
                } else {
                    self.new_game(self.cx.focus.side, None)
                }
            }
            _ => self.route(input),
        }
    }

    /// Starts a new game on `side`, or on both sides where they are one game.
    pub(super) fn new_game(
        &mut self,
        side: Side,
        number: Option<Code>,
    ) -> Result<(), CommandError> {
        if let Some(target) = self.session().unfound_target()
            && !self.session().must_play_on()
        {
            // Tell the player the target that they did not find in the lost contest.
            let was = format!("The {} was {}", self.cx.code_noun(), self.cx.alphabet.spell(target));
            self.play(Move::GiveUp)?;
            self.new_game(side, number)?;
            self.messages.say(Tone::Plain, was);
            return Ok(());
        }
        // A click on New and the key `n` must ask for the same move, so that either confirms it.
        let asked_for = if self.session().takes_turns() { Side::Right } else { side };
        if self.cx.focus.side != side && !self.session().takes_turns() {
            self.cx.focus = self.main_field(side);
        }
        match self.play(number.map_or(Move::New(asked_for), Move::NewWithNumber)) {
            Err(CommandError::Refused(MoveError::NoOtherGame)) => return self.leave_fixed_target(),
            other => other?,
        }
        let is_one_game = self.session().links_seats();
        for other in Side::BOTH.into_iter().filter(|&other| other == side || is_one_game) {
            self.panes[other as usize].view.start_new_game(&self.cx);
            self.skips_pauses &= other != Side::Left;
        }
        if is_one_game {
            self.follow_turn();
        } else {
            self.cx.focus =
                if number.is_some() { Field::Target.on(side) } else { self.main_field(side) };
        }
        Ok(())
    }

    /// A daily game or a challenge has only one target, so play goes on in an ordinary mode. The games
    /// that are under way there come back, and any that are over are replaced.
    fn leave_fixed_target(&mut self) -> Result<(), CommandError> {
        let was_unfinished = self.session().is_unfinished();
        if self.session().shown_code().is_some() {
            // A return challenge is played on the same board, in the same symbols.
            self.cx.settings.rules = self.cx.rules();
            self.cx.settings.symbols = self.cx.symbols();
        }
        self.switch(self.cx.settings.rules, &self.mode_to_return_to())?;
        for side in Side::BOTH {
            let session = self.session();
            let is_under_way = if session.links_seats() {
                session.is_unfinished()
            } else {
                session.seat(side).is_under_way()
            };
            if !is_under_way && !session.seat(side).is_untouched() {
                self.new_game(side, None)?;
            }
        }
        if was_unfinished {
            self.messages.say(Tone::Plain, "That game is kept, under Unfinished in the menu");
        } else if self.session().is_unfinished() {
            self.messages.say(Tone::Plain, "This is the game that you had under way");
        }
        Ok(())
    }

    /// The mode to play next. Some modes have their own sequel: the daily puzzle leads to more
    /// puzzles, for example. Otherwise this is the mode of the ordinary game with the latest move.
    fn mode_to_return_to(&self) -> GameMode {
        let sequel = self.session().mode().ordinary();
        let is_ordinary = |game: &UnfinishedGame| {
            game.rules == self.cx.settings.rules && !game.mode.has_fixed_target()
        };
        let latest =
            || self.cx.games.unfinished().into_iter().find(is_ordinary).map(|game| game.mode);
        if sequel == GameMode::BothPanes { latest().unwrap_or(sequel) } else { sequel }
    }
}
