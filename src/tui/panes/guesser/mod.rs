//! The Guesser: the computer guesses, and the player scores or has that done.

mod prompts;
mod view;

use ratatui::{Frame, layout::Rect};

use super::shared::Repairs;
use crate::{
    game::{Guesser, GuesserState, Move, MoveError, Side},
    tui::{
        command::{Command, Field, Focus},
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, PaneView, handled, handled_if,
            key_hints,
        },
        context::{CommandError, Context, Message},
        editors::{CodeEditor, CodeRole, ScoreEditor, Scroll},
        widgets::HitMap,
    },
};

const SIDE: Side = Side::Left;
const TARGET: Focus = Field::Target.on(SIDE);
const SCORE: Focus = Field::Score.on(SIDE);

pub(super) struct GuesserPane {
    /// A number that is being entered. Once the game has it, the editor is empty again.
    target: CodeEditor,
    score: ScoreEditor,
    repairs: Repairs,
    scroll: Scroll,
}

impl GuesserPane {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            target: CodeEditor::new(cx.rules(), CodeRole::Target),
            score: ScoreEditor::new(cx.rules()),
            repairs: Repairs::default(),
            scroll: Scroll::END,
        }
    }

    fn submit_score(&mut self, cx: &Context) -> HandleResult {
        if cx.session().guesser().map(Guesser::state) == Some(&GuesserState::Stopped) {
            return handled([Effect::Play(Move::Resume)]);
        }
        if let Some(repair) = self.repairs.offer() {
            return handled([Effect::Play(repair), Effect::Reset(SIDE)]);
        }
        check_score_open(cx)?;
        // A score that is refused stays in its counters, and the next one is typed over it.
        self.score.move_to_first_empty();
        handled([Effect::Play(Move::Score(self.score.score(cx)?)), Effect::Reset(SIDE)])
    }

    /// Gives the player's number to the game under way if that can take it, or starts a new game.
    fn submit_target(&mut self, cx: &Context) -> HandleResult {
        check_target_open(cx)?;
        self.target.move_to_first_empty();
        let number = self.target.code(cx)?;
        if !cx.session().takes_number() {
            return handled([Effect::NewGame(SIDE, Some(number))]);
        }
        let give = Move::GiveNumber(number);
        if cx.session().guesser().is_some_and(|guesser| guesser.would_audit(number)) {
            // The number stays in its row, so that a second Enter corrects that score.
            handled([Effect::Play(give)])
        } else if cx.session().takes_turns() {
            handled([Effect::Play(give), Effect::Reset(SIDE), Effect::FollowTurn])
        } else {
            handled([Effect::Play(give), Effect::Reset(SIDE)])
        }
    }

    /// Starts over, with the number in the target row if there is one.
    fn new_game(&self, cx: &Context) -> HandleResult {
        let number = if self.target.is_empty() { None } else { Some(self.target.code(cx)?) };
        handled([Effect::NewGame(SIDE, number)])
    }
}

impl PaneView for GuesserPane {
    fn fields(&self, _: &Context) -> &'static [Field] {
        &[Field::Score, Field::Target]
    }

    fn has_entry(&self, cx: &Context) -> bool {
        if cx.focus == TARGET {
            !self.target.is_empty()
        } else {
            self.repairs.count() > 0 || (!self.score.is_empty() && check_score_open(cx).is_ok())
        }
    }

    fn reset(&mut self, cx: &Context) {
        *self = Self::new(cx);
    }
}

impl Component for GuesserPane {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let is_in_target = cx.focus == TARGET;
        match command {
            Command::Enter if is_in_target => self.submit_target(cx),
            Command::Enter => self.submit_score(cx),
            Command::Escape if is_in_target && !self.target.is_empty() => {
                self.target.clear();
                HANDLED
            }
            Command::Escape if !is_in_target && !self.score.is_empty() => {
                self.score.clear();
                HANDLED
            }
            Command::New(_) => self.new_game(cx),
            Command::Retract => {
                handled([Effect::Play(Move::Retract), Effect::Reset(SIDE), Effect::Focus(SCORE)])
            }
            Command::Random => handled(random(cx)),
            _ if !is_in_target && self.repairs.browse(command) => HANDLED,
            _ if command.is_editing() && is_in_target => {
                check_target_open(cx)?;
                self.target.edit(cx, command).and(HANDLED)
            }
            _ if command.is_editing() => {
                check_score_open(cx)?;
                self.scroll = Scroll::END;
                self.score.edit(cx, command).and(HANDLED)
            }
            _ => handled_if(self.scroll.handle(
                command,
                self.row_count(cx),
                cx.layout.visible_rows(),
            )),
        }
    }

    fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        if cx.focus == TARGET {
            check_target_open(cx)?;
            self.target.paste(cx, text).and(HANDLED)
        } else {
            check_score_open(cx)?;
            self.score.paste(cx, text).and(HANDLED)
        }
    }

    fn update(&mut self, cx: &Context) -> Option<Effect> {
        let guesser = cx.session().guesser()?;
        if guesser.is_inconsistent() {
            self.score.clear();
        }
        // Offer no repairs once the player has given their number, which finds the wrong score for
        // certain. Offer none after a verdict either, since Enter then starts the next game.
        let offers_repairs = guesser.audit().is_none() && cx.session().verdict().is_none();
        self.repairs.follow(guesser.suspects().filter(|_| offers_repairs));
        None
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        if let Some(guesser) = cx.session().guesser() {
            self.pane(cx, guesser)
                .draw(cx, frame, area, hits, |index| self.row(cx, guesser, index));
        }
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        Some(prompts::prompt(cx, cx.session().guesser()?, self))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let session = cx.session();
        let Some(guesser) = session.guesser() else { return Vec::new() };
        let is_scoring = cx.focus == SCORE && session.check_score().is_ok();
        let is_in_target = cx.focus == TARGET && check_target_open(cx).is_ok();
        let can_give_number = guesser.target().is_none() && !guesser.is_solved();
        key_hints([
            (is_scoring, Command::Enter, "score"),
            (is_in_target && !self.target.is_empty(), Command::Enter, "use it"),
            (cx.focus == SCORE && self.repairs.count() > 0, Command::Enter, "repair"),
            (cx.focus == SCORE && self.repairs.count() > 1, Command::RIGHT, "other repairs"),
            (true, Command::Retract, "retract"),
            (cx.focus == SCORE && can_give_number, Command::GoTo(Field::Target), "score for me"),
            (!session.takes_turns(), Command::GoTo(Field::Guess), "you guess"),
            (!session.takes_turns() || !session.random_starts_over(), Command::Random, "random"),
            (true, Command::New(None), "new"),
        ])
    }
}

/// Fails with the reason if the target row takes no input now.
fn check_target_open(cx: &Context) -> Result<(), CommandError> {
    let session = cx.session();
    let is_undecided_match = session.turn().is_some() && session.verdict().is_none();
    if is_undecided_match && session.guesser().and_then(Guesser::target).is_some() {
        return Err(format!("Your {} is fixed until this game ends", cx.code_noun()).into());
    }
    Ok(())
}

/// Fails with the reason if the counters take no input now. A score may be typed ahead of its turn.
fn check_score_open(cx: &Context) -> Result<(), CommandError> {
    match cx.session().check_score() {
        Ok(()) | Err(MoveError::Busy | MoveError::YourTurn) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// Lets the computer pick the player's number.
fn random(cx: &Context) -> Vec<Effect> {
    let mut effects = vec![Effect::Play(Move::Random), Effect::Reset(SIDE)];
    if cx.session().takes_turns() {
        if cx.session().random_starts_over() {
            effects.push(Effect::Reset(SIDE.other()));
        }
        effects.push(Effect::FollowTurn);
    } else if !cx.layout.shows_both_panes() {
        effects.push(Effect::Focus(TARGET));
    }
    effects
}
