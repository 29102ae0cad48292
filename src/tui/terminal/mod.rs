//! Taking over the terminal, and giving it back however the game ends.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    mem::ManuallyDrop,
    panic,
};

use crossterm::{cursor, event, execute, queue, style, terminal};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

/// Makes the keypad send digits, whatever mode an earlier program left it in.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// Large enough for a whole frame to go out in one write, so that it never shows half drawn.
const FRAME_BYTES: usize = 1 << 16;

/// Whether there is a terminal that can show the game.
pub(crate) fn is_usable() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// The terminal in the game's modes. Dropping this, or a panic on any thread, restores it.
pub(super) struct Screen {
    /// Its own `Drop` prints an error, and so panics, when the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Screen {
    pub(super) fn open(mouse: bool) -> io::Result<Self> {
        // The theme has heeded NO_COLOR already. crossterm's way of doing so loses bold and reverse.
        style::force_color_output(true);
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Holding the lock to the end keeps other threads from drawing over the message.
            let _stdout = io::stdout().lock();
            restore(mouse);
            report(panic);
            std::process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), mouse };
        screen.enter()?;
        Ok(screen)
    }

    fn enter(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        queue!(out, terminal::EnterAlternateScreen, style::Print(NUMERIC_KEYPAD))?;
        queue!(out, terminal::Clear(terminal::ClearType::All))?;
        if self.mouse {
            queue!(out, event::EnableMouseCapture)?;
        }
        // Old Windows consoles have no such mode, and the game does without.
        let _ = queue!(out, event::EnableBracketedPaste);
        out.flush()
    }

    pub(super) fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    /// Sets the modes again and makes the next frame a whole one.
    pub(super) fn repaint(&mut self) -> io::Result<()> {
        // A shell resets the modes when a job stops, and crossterm would think them still set.
        terminal::disable_raw_mode()?;
        self.enter()?;
        // `Terminal::clear` would ask where the cursor is, and wait for the answer.
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }

    /// Hands the terminal to the shell, and returns when the job is continued.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore(self.mouse);
            // The whole job stops, as it would in cooked mode: a script may have started the game.
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.repaint()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore(self.mouse);
    }
}

/// Errors mean that the terminal has gone, and then there is nothing to restore.
fn restore(mouse: bool) {
    let mut out = io::stdout();
    if mouse {
        let _ = queue!(out, event::DisableMouseCapture);
    }
    let _ = queue!(out, event::DisableBracketedPaste);
    let _ = execute!(out, style::ResetColor, terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests;
