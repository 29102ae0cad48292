//! Applies the effects that components ask for.

use super::{App, Request};
use crate::{
    engine::{board::Rules, notation::Symbols},
    game::{GameMode, Move, Side},
    store::Settings,
    tui::{command::Page, component::Effect, context::CommandError, overlays},
};

impl App {
    /// Applies the effects in order, and stops at the first that fails.
    pub(super) fn apply(&mut self, effects: Vec<Effect>) -> Result<(), CommandError> {
        for effect in effects {
            match effect {
                Effect::Play(intended) => self.play(intended)?,
                Effect::NewGame(side, number) => self.new_game(side, number)?,
                Effect::Reset(side) => self.reset(side),
                Effect::Focus(focus) => self.cx.focus = focus,
                Effect::FollowTurn => self.follow_turn(),
                Effect::Say(message) => self.messages.latest = Some(message),
                Effect::Open(page) => self.open(page)?,
                Effect::Close => self.overlay = None,
                Effect::Run(command) => self.run_from_menu(command)?,
                Effect::Switch(rules, mode) => self.switch(rules, &mode)?,
                Effect::Resume(game) => {
                    self.cx.games.resume(&game).map_err(|elsewhere| elsewhere.to_string())?;
                    self.overlay = None;
                    self.show_new_session();
                }
                Effect::GiveUpFor(code) => {
                    self.cx.games.apply(Move::GiveUp)?;
                    self.switch(self.cx.rules(), &code)?;
                }
                Effect::NewHelper(rules, symbols) => self.new_helper(rules, symbols)?,
                Effect::Propose(rows) => {
                    self.panes[Side::Left as usize].view.propose(&self.cx, rows)
                }
                Effect::ApplySettings(settings) => self.apply_settings(settings)?,
                Effect::Start(settings, mode) => self.start(settings, &mode)?,
                Effect::SetName(name) => self.cx.signature = Some(self.cx.games.sign(Some(name))),
                Effect::Copy(text) => self.request = Some(Request::Copy(text)),
            }
            self.follow_page_board();
        }
        Ok(())
    }

    pub(super) fn play(&mut self, intended: Move) -> Result<(), CommandError> {
        if let Some(question) = self.session().confirmation_for(&intended)
            && !self.input.confirms(&intended)
        {
            return Err(CommandError::NeedsConfirmation(intended, question));
        }
        self.cx.games.apply(intended)?;
        self.follow_game();
        Ok(())
    }

    fn reset(&mut self, side: Side) {
        self.panes[side as usize].view.reset(&self.cx);
        // The computer's next game is shown row by row again.
        self.skips_pauses &= side != Side::Left;
    }

    fn open(&mut self, page: Page) -> Result<(), CommandError> {
        // Every other page is about the open game, and is built for its board.
        if self.cx.page_board.is_some() {
            self.overlay = None;
            self.follow_page_board();
        }
        let overlay = overlays::open(&self.cx, page)?;
        if page == Page::Share && self.session().challenge(&self.cx.symbols()).is_some() {
            self.cx.signature = Some(self.cx.games.sign(None));
        }
        self.overlay = Some((page, overlay));
        Ok(())
    }

    /// Opens the game of this mode on this board. If that game is already open, the panes keep what
    /// has been typed into them.
    pub(super) fn switch(&mut self, rules: Rules, mode: &GameMode) -> Result<(), CommandError> {
        let before = (self.cx.rules(), self.session().mode().clone());
        self.cx.games.switch(rules, mode).map_err(|open_elsewhere| open_elsewhere.to_string())?;
        if (self.cx.rules(), self.session().mode().clone()) == before {
            self.adopt_setup();
        } else {
            self.show_new_session();
        }
        self.ask_about_spoiler();
        Ok(())
    }

    pub(super) fn ask_about_spoiler(&mut self) {
        if let Some(code) = self.cx.games.take_spoiler() {
            self.overlay = Some((Page::Challenge, Box::new(overlays::SpoilerQuestion::new(code))));
        }
    }

    fn new_helper(&mut self, rules: Rules, symbols: Symbols) -> Result<(), CommandError> {
        if symbols != self.cx.symbols() {
            // The board and symbols last until the player quits, like flags, and are not stored.
            self.cx.settings.rules = rules;
            self.cx.settings.symbols = symbols;
        }
        self.switch(rules, &GameMode::Helper)?;
        if self.session().is_under_way() {
            self.cx.games.open_another();
            self.show_new_session();
        }
        self.new_game(Side::Left, None)
    }

    /// Stores the settings and applies them. A change of board opens the ordinary mode, since the
    /// new board has no daily game or challenge under way.
    fn apply_settings(&mut self, settings: Settings) -> Result<(), CommandError> {
        if settings == self.cx.settings {
            return Ok(());
        }
        let mode = self.session().mode().clone();
        if settings.rules != self.cx.settings.rules {
            return self.start(settings, &mode.ordinary());
        }
        self.store_settings(settings);
        self.switch(self.cx.rules(), &mode)
    }

    fn start(&mut self, settings: Settings, mode: &GameMode) -> Result<(), CommandError> {
        self.store_settings(settings);
        self.switch(self.cx.settings.rules, mode)
    }

    fn store_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.cx.settings, settings);
        self.cx.games.change_settings(&before, &self.cx.settings);
    }
}
