//! From the terminal's events to commands. Input that arrives while a move waits for the computer
//! is queued behind that move.

use std::collections::VecDeque;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{App, Request};
use crate::{
    game::{JobSource, Move, MoveError, Side},
    tui::{
        command::{Command, Edit, Field, Page},
        context::{AnimationKind, CommandError, Message},
        keymap,
        theme::Tone,
    },
};

/// The most inputs that are queued. Any more are dropped.
const QUEUE_LIMIT: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Command(Command),
    Paste(String),
}

/// Where the input that is being handled came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Source {
    #[default]
    Keyboard,
    /// The Esc that an Alt chord is read as, before the chord's own key. This Esc may clear a row,
    /// but never opens the menu, because there the key that follows would start a game.
    AltChord,
    Mouse,
    /// The input was typed ahead, so the player had not seen the present screen.
    Queue,
    /// This command was chosen from a list in the menu.
    Menu(Command),
}

/// A move that the player has been asked to confirm.
#[derive(Debug)]
struct PendingMove {
    intended: Move,
    /// The command that asked for it.
    command: Command,
    /// A command from the menu is confirmed by Enter, since its own key may be out of reach.
    is_from_menu: bool,
}

#[derive(Debug, Default)]
pub(super) struct InputState {
    pub(super) source: Source,
    /// Whether `/` has been pressed, so that the next letter is a command.
    after_slash: bool,
    /// A move that waits for the computer, and everything typed after it.
    queue: VecDeque<Input>,
    pending: Option<PendingMove>,
}

impl InputState {
    pub(super) fn awaits_command_letter(&self) -> bool {
        self.after_slash
    }

    pub(super) fn discard_queue(&mut self) {
        self.queue.clear();
    }

    /// The command that confirms the pending move.
    pub(super) fn confirming_command(&self) -> Option<Command> {
        self.pending
            .as_ref()
            .map(|pending| if pending.is_from_menu { Command::Enter } else { pending.command })
    }

    /// Whether the previous input asked for this same move.
    pub(super) fn confirms(&self, intended: &Move) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.intended == *intended)
    }
}

impl App {
    pub(crate) fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.is_press() => {
                if keymap::is_alt_chord(key) {
                    self.accept(Input::Command(Command::Escape), Source::AltChord);
                }
                if let Some(command) = keymap::command(key) {
                    self.press(command);
                }
            }
            Event::Paste(text) => self.accept(Input::Paste(text), Source::Keyboard),
            Event::Mouse(mouse) => self.handle_mouse(mouse),
            _ => {}
        }
    }

    /// `/` before a letter runs its command, even where the letter is a symbol. Before any other
    /// character it is typed, as in the score `1/2`.
    fn press(&mut self, command: Command) {
        let after_slash = std::mem::take(&mut self.input.after_slash);
        let commands = match command {
            Command::Type('/') if !after_slash && !self.cx.is_typing_text => {
                self.input.after_slash = true;
                self.messages.latest = None;
                return;
            }
            Command::Escape | Command::Edit(Edit::Backspace) if after_slash => return,
            Command::Type(typed) if after_slash => match keymap::command_of(typed) {
                Some(bound) => vec![bound],
                None => vec![Command::Type('/'), command],
            },
            _ => vec![command],
        };
        for command in commands {
            self.accept(Input::Command(command), Source::Keyboard);
        }
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) {
        let position = Position::new(mouse.column, mouse.row);
        let under_pointer = self.hits.command_at(position);
        let command = match mouse.kind {
            MouseEventKind::Moved => {
                self.cx.hovered = under_pointer.and_then(|command| self.symbol_of(command));
                return;
            }
            MouseEventKind::Down(MouseButton::Left) => under_pointer,
            MouseEventKind::ScrollUp => Some(Command::Scroll(self.side_at(position), -1)),
            MouseEventKind::ScrollDown => Some(Command::Scroll(self.side_at(position), 1)),
            _ => None,
        };
        if let Some(command) = command {
            self.accept(Input::Command(command), Source::Mouse);
        }
    }

    /// The symbol on the tile that gives `command` when it is clicked.
    fn symbol_of(&self, command: Command) -> Option<u8> {
        match command {
            _ if self.overlay.is_some() => None,
            Command::Symbol(_, symbol) => Some(symbol),
            Command::Mark(_, cell) => Some(cell.symbol),
            Command::PlayedRow { side, row, place } => {
                self.session().seat(side).clues().get(row)?.guess.symbols().get(place?).copied()
            }
            _ => None,
        }
    }

    fn side_at(&self, position: Position) -> Side {
        let layout = &self.cx.layout;
        let other = self.cx.focus.side.other();
        let is_on_other = layout.shows_both_panes() && layout.pane(other).contains(position);
        if is_on_other { other } else { self.cx.focus.side }
    }

    /// Turns a character into its command, unless it is a symbol or text now.
    fn resolve(&self, input: &Input) -> Input {
        let &Input::Command(Command::Type(typed)) = input else { return input.clone() };
        if self.cx.is_typed(typed) {
            return input.clone();
        }
        // `j` and `k` move in lists, but on the board `k` keeps a hint.
        let is_in_a_list = self.overlay.is_some()
            || (self.cx.focus.field == Field::ReadOnly && !self.cx.allows(Command::KeepHint));
        let step = keymap::step_in_list(typed).filter(|_| is_in_a_list);
        Input::Command(step.or(keymap::command_of(typed)).unwrap_or(Command::Type(typed)))
    }

    /// Acts on an input now, or queues it.
    fn accept(&mut self, input: Input, source: Source) {
        self.input.after_slash = false;
        let resolved = self.resolve(&input);
        // The help opens at once, and the queue waits until it closes.
        let is_queueing =
            self.is_queueing_input() && resolved != Input::Command(Command::Open(Page::Help));
        match resolved {
            Input::Command(Command::Quit) => self.request = Some(Request::Quit),
            Input::Command(Command::Suspend) => self.request = Some(Request::Suspend),
            Input::Command(Command::Repaint) => self.request = Some(Request::Repaint),
            // A window that is too small to show the game ignores new input.
            _ if self.cx.layout.is_too_small() && source != Source::Queue => {}
            Input::Command(Command::Escape) if is_queueing => self.input.discard_queue(),
            _ if is_queueing && self.input.queue.len() >= QUEUE_LIMIT => {}
            _ if is_queueing => self.input.queue.push_back(input),
            _ => self.act(resolved, source),
        }
    }

    /// Whether input now waits behind a move. While a page is open, it is for that page.
    pub(crate) fn is_queueing_input(&self) -> bool {
        !self.input.queue.is_empty() && self.overlay.is_none()
    }

    /// Tries the waiting move again, and then what was typed after it.
    pub(super) fn run_queued_input(&mut self) {
        if self.overlay.is_none() {
            for input in std::mem::take(&mut self.input.queue) {
                self.accept(input, Source::Queue);
            }
        }
    }

    fn act(&mut self, input: Input, source: Source) {
        let had_overlay = self.overlay.is_some();
        self.input.source = source;
        self.messages.latest = None;
        self.cx.animation = None;
        self.cx.hovered = None;
        if source == Source::Mouse
            || matches!(input, Input::Command(Command::Enter | Command::Escape))
        {
            self.messages.dismiss_warnings();
        }
        let was_playing_on = self.cx.is_playing_on;
        let result = match (&self.input.pending, &input) {
            (_, Input::Command(Command::Dismiss)) | (Some(_), Input::Command(Command::Escape)) => {
                Ok(())
            }
            (Some(pending), Input::Command(Command::Enter)) if pending.is_from_menu => {
                self.run_from_menu(pending.command)
            }
            _ => self.dispatch(&input),
        };
        self.input.pending = None;
        if let Err(error) = result {
            // A refused key does not count as choosing to play on after the verdict.
            self.cx.is_playing_on = was_playing_on;
            self.report(error, input);
        }
        self.after_change();
        if had_overlay {
            self.run_queued_input();
        }
    }

    /// Tells the player why `input` changed nothing, or queues it if it only came too early.
    fn report(&mut self, error: CommandError, input: Input) {
        let input = if let Source::Menu(command) = self.input.source {
            Input::Command(command)
        } else {
            input
        };
        let sentence = match error {
            // Space is pressed to skip a pause, which is no mistake in any state of the game.
            _ if input == Input::Command(Command::SPACE) => return,
            CommandError::Refused(MoveError::Busy) if self.is_computer_at_work() => {
                return self.input.queue.push_back(input);
            }
            // The Guesser's prompt says the same, and offers a repair too.
            CommandError::Refused(MoveError::Inconsistent)
                if self.cx.focus.field == Field::Score =>
            {
                return;
            }
            CommandError::NeedsConfirmation(intended, question) => {
                let Input::Command(command) = input else { return };
                return self.ask_to_confirm(intended, command, &question.to_string());
            }
            CommandError::Refused(error) => self.explain(&error),
            CommandError::Other(sentence) => sentence,
        };
        self.messages.say(Tone::Bad, sentence);
        if matches!(input, Input::Command(Command::Enter | Command::Submit(_))) {
            self.start_animation(self.cx.focus.side, AnimationKind::Shake);
        }
    }

    fn ask_to_confirm(&mut self, intended: Move, command: Command, question: &str) {
        let how = match self.input.source {
            Source::Menu(_) => "Press Enter to confirm".to_owned(),
            Source::Mouse => "Click again to confirm".to_owned(),
            Source::Keyboard | Source::AltChord | Source::Queue => {
                format!("Press {} again to confirm", self.cx.key(command))
            }
        };
        self.messages.latest = Some(Message::new(Tone::Warning, format!("{question} {how}")));
        let is_from_menu = matches!(self.input.source, Source::Menu(_));
        self.input.pending = Some(PendingMove { intended, command, is_from_menu });
    }

    /// Whether something will happen that lets a queued move go ahead.
    fn is_computer_at_work(&mut self) -> bool {
        self.session().can_score_automatically() || !self.pending_jobs().is_empty()
    }

    /// Words a refused move in the board's symbols, and names the key to press next.
    fn explain(&self, error: &MoveError) -> String {
        let cx = &self.cx;
        match error {
            MoveError::Repeated { guess, row } => {
                let guess = cx.alphabet.spell_short(*guess);
                format!("You tried {guess} in row {}; it would score the same again", row + 1)
            }
            MoveError::Over => format!("{error}: Enter starts a new one"),
            MoveError::Inconsistent => {
                format!("{error}: {} retracts the last one", cx.key(Command::Retract))
            }
            MoveError::ComputersTurn => {
                format!("{error}. {} goes there", cx.key(Command::GoTo(Field::Score)))
            }
            MoveError::NoFacts => format!("{error}: {} gives a hint", cx.key(Command::Hint)),
            MoveError::Stopped => format!("{error}: Enter in its pane lets it go on"),
            _ => error.to_string(),
        }
    }
}
