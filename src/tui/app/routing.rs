//! Decides who gets an input: the overlay if one is open, and otherwise the panes. What they do not
//! handle has its default action here.

use super::{
    App, Request,
    input::{Input, Source},
};
use crate::{
    game::{
        Challenge, ChallengeError, GameMode, Guesser, GuesserState, Hint, Move, MoveError, Scorer,
        Side, WrongScoreSearch,
    },
    tui::{
        command::{Command, Field, Focus, Page},
        component::{Effect, Response},
        context::CommandError,
    },
};

impl App {
    pub(super) fn route(&mut self, input: &Input) -> Result<(), CommandError> {
        let effects = match *input {
            Input::Paste(ref text) => self.route_paste(text)?,
            Input::Command(command) if self.overlay.is_some() => self.route_to_overlay(command)?,
            Input::Command(command) => self.route_to_panes(command)?,
        };
        self.apply(effects)
    }

    /// Runs a command that was chosen in the menu, as if its key had been pressed.
    pub(super) fn run_from_menu(&mut self, command: Command) -> Result<(), CommandError> {
        self.input.source = Source::Menu(command);
        if command == Command::Quit {
            self.request = Some(Request::Quit);
            return Ok(());
        }
        self.route(&Input::Command(command))
    }

    fn route_paste(&mut self, text: &str) -> Result<Vec<Effect>, CommandError> {
        if let Some(code) = self.pasted_challenge(text)? {
            return Ok(vec![
                Effect::Close,
                Effect::Switch(code.rules(), GameMode::of_challenge(code)),
            ]);
        }
        let response = if let Some((_, overlay)) = &mut self.overlay {
            overlay.paste(&self.cx, text)?
        } else {
            self.prepare_for_typing();
            self.panes[self.cx.focus.side as usize].view.paste(&self.cx, text)?
        };
        match response {
            Response::Handled(effects) => Ok(effects),
            Response::NotHandled => Err("There is no field here to paste into".into()),
        }
    }

    /// A challenge code opens wherever it is pasted. Its checksum tells it from any other text.
    fn pasted_challenge(&self, text: &str) -> Result<Option<Challenge>, CommandError> {
        // The challenge page accepts a damaged challenge code, so that it can be corrected there.
        let is_on_its_page = matches!(self.overlay, Some((Page::Challenge, _)));
        let is_meant_as_a_code = text.contains("--challenge") && !is_on_its_page;
        match text.parse() {
            Ok(code) => Ok(Some(code)),
            Err(error) if is_meant_as_a_code || error == ChallengeError::Newer => {
                Err(CommandError::check("the code", error))
            }
            Err(_) => Ok(None),
        }
    }

    fn route_to_overlay(&mut self, command: Command) -> Result<Vec<Effect>, CommandError> {
        let Some((open_page, overlay)) = &mut self.overlay else { return Ok(Vec::new()) };
        if let Response::Handled(effects) = overlay.handle(&self.cx, command)? {
            return Ok(effects);
        }
        match command {
            Command::Escape | Command::Enter => Ok(vec![Effect::Close]),
            Command::Open(page) if page == *open_page => Ok(vec![Effect::Close]),
            Command::Open(page) => Ok(vec![Effect::Open(page)]),
            Command::Arrow(_) | Command::Scroll(..) => Ok(Vec::new()),
            _ => Err("Esc goes back to the game".into()),
        }
    }

    /// A command goes to the pane that it names, or else to the focused pane and then the other.
    fn route_to_panes(&mut self, command: Command) -> Result<Vec<Effect>, CommandError> {
        if let Some(focus) = command.clicked_field() {
            self.cx.focus = focus;
        }
        if matches!(command, Command::Type(_) | Command::Edit(_)) {
            self.prepare_for_typing();
        }
        if matches!(
            command,
            Command::UP | Command::PlayedRow { .. } | Command::Hint | Command::Notes
        ) {
            self.choose_to_play_on();
        }
        let focused = self.cx.focus.side;
        let command = match command {
            Command::Submit(_) => Command::Enter,
            Command::New(None) => Command::New(Some(focused)),
            other => other,
        };
        let sides = match command.side() {
            Some(side) => vec![side],
            None if command.needs_focus() => vec![focused],
            None => vec![focused, focused.other()],
        };
        for side in sides {
            if let Response::Handled(effects) =
                self.panes[side as usize].view.handle(&self.cx, command)?
            {
                return Ok(effects);
            }
        }
        self.default_action(command)
    }

    /// Typing goes to the field of the next move if the focused pane has no field.
    fn prepare_for_typing(&mut self) {
        if self.cx.focus.field == Field::ReadOnly {
            self.follow_turn();
        }
        self.choose_to_play_on();
    }

    /// Notes that the player has chosen to play on after a verdict, if that is on offer. Any input
    /// towards another move counts as that choice.
    fn choose_to_play_on(&mut self) {
        self.cx.is_playing_on |= self.cx.offers_to_play_on();
    }

    fn default_action(&self, command: Command) -> Result<Vec<Effect>, CommandError> {
        let effect = match command {
            Command::Escape => return Ok(self.escape()),
            Command::Enter => Effect::FollowTurn,
            Command::GoTo(field) => {
                Effect::Focus(self.find_field(field).ok_or(MoveError::NotInThisMode)?)
            }
            Command::NextField => Effect::Focus(self.field_after(1)),
            Command::PreviousField => Effect::Focus(self.field_after(-1)),
            Command::New(side) => Effect::NewGame(side.unwrap_or(self.cx.focus.side), None),
            Command::Match => {
                let is_in_match = self.session().mode().ordinary() == GameMode::Match;
                Effect::Switch(
                    self.cx.settings.rules,
                    if is_in_match { GameMode::BothPanes } else { GameMode::Match },
                )
            }
            Command::Open(page) => Effect::Open(page),
            Command::Notes => return Err(MoveError::NotInThisMode.into()),
            _ => return Ok(Vec::from_iter(command.as_move().map(Effect::Play))),
        };
        Ok(vec![effect])
    }

    /// Esc with nothing to clear cancels the work that the status shows, or else opens the menu.
    fn escape(&self) -> Vec<Effect> {
        let session = self.session();
        let is_slow = self.cx.activity.is_some();
        let is_thinking = matches!(
            session.guesser().map(Guesser::state),
            Some(GuesserState::Thinking | GuesserState::Inconsistent(WrongScoreSearch::Sought))
        );
        let is_watched = self.cx.focus.side == Side::Left || session.is_scoring_itself();
        if session.scorer().and_then(Scorer::hint) == Some(Hint::Thinking) {
            vec![Effect::Play(Move::CancelHint)]
        } else if is_slow && ((is_thinking && is_watched) || session.helper().is_some()) {
            vec![Effect::Play(Move::Stop), Effect::Focus(self.main_field(Side::Left))]
        } else if self.cx.focus.field == Field::ReadOnly && session.shown_code().is_none() {
            vec![Effect::FollowTurn]
        } else if self.input.source == Source::AltChord {
            Vec::new()
        } else {
            vec![Effect::Open(Page::Menu)]
        }
    }

    /// The field in which a pane's moves are entered. A blank pane passes the focus to the other.
    pub(super) fn main_field(&self, side: Side) -> Focus {
        let first_on = |side| self.pane(side).fields(&self.cx).first().map(|field| field.on(side));
        first_on(side).or(first_on(side.other())).unwrap_or(self.cx.focus)
    }

    pub(super) fn follow_turn(&mut self) {
        self.cx.focus = self.main_field(self.session().side_to_move());
    }

    /// Every field, in the order in which Tab visits them.
    pub(super) fn tab_order(&self) -> Vec<Focus> {
        let fields =
            |side| self.pane(side).fields(&self.cx).iter().map(move |field| field.on(side));
        Side::BOTH.into_iter().flat_map(fields).collect()
    }

    fn field_after(&self, steps: isize) -> Focus {
        let order = self.tab_order();
        let current = order.iter().position(|&focus| focus == self.cx.focus).unwrap_or(0);
        order[(current as isize + steps).rem_euclid(order.len() as isize) as usize]
    }

    /// The field of this kind. If both panes have one, it is that of the side whose turn it is.
    fn find_field(&self, field: Field) -> Option<Focus> {
        let side = self.session().scorer_side();
        [field.on(side), field.on(side.other())]
            .into_iter()
            .find(|focus| self.tab_order().contains(focus))
    }
}
