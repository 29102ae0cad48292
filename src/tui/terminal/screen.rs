//! Takes over the terminal, and gives it back however the game ends.

use std::{
    io::{self, BufWriter, Stdout, Write},
    mem::ManuallyDrop,
    num::NonZeroU16,
    panic,
};

use crossterm::{cursor, event, execute, queue, style, terminal};
use ratatui::{
    Frame, Terminal, TerminalOptions, Viewport,
    backend::CrosstermBackend,
    buffer::{Buffer, CellDiffOption, CellWidth},
    layout::{Rect, Size},
};

use super::{Suspension, is_in_foreground, system};

/// Makes the keypad send digits, whatever mode an earlier program left it in.
const NUMERIC_KEYPAD: &str = "\x1b>";
const BACKGROUND_QUERY: &str = "\x1b]11;?\x1b\\";
/// Large enough for a whole frame, which then goes out in one write and never shows half drawn.
const OUTPUT_BUFFER: usize = 1 << 17;

/// The terminal. It is touched only while the game is in the foreground. Dropping this, or a panic
/// on any thread, restores it.
pub(in crate::tui) struct Screen {
    /// `Terminal`'s own `Drop` writes to the terminal, which may have gone or be the shell's by then.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
    /// Whether the game's modes have been set and not yet restored.
    is_taken_over: bool,
    needs_modes: bool,
    needs_clearing: bool,
}

impl Screen {
    pub(in crate::tui) fn open(mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Holding the lock to the end keeps other threads from drawing over the message.
            let _stdout = io::stdout().lock();
            restore(mouse);
            report(panic);
            std::process::exit(101);
        }));
        // The theme obeys NO_COLOR itself, since a theme that is asked for by name overrides it.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
        // The viewport is fixed because `draw` is told the size: some terminals report a wrong one.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let mut screen = Self {
            terminal: ManuallyDrop::new(Terminal::with_options(backend, options)?),
            mouse,
            is_taken_over: false,
            needs_modes: true,
            needs_clearing: true,
        };
        if is_in_foreground() {
            screen.set_modes()?;
        }
        Ok(screen)
    }

    fn set_modes(&mut self) -> io::Result<()> {
        // A shell resets the modes when a job stops, and crossterm would think them still set.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.is_taken_over = true;
        self.needs_modes = false;
        let mut out = io::stdout();
        queue!(out, terminal::EnterAlternateScreen, cursor::Hide, style::Print(NUMERIC_KEYPAD))?;
        if self.mouse {
            queue!(out, system::MOUSE_ON)?;
        }
        // Old Windows consoles have no such mode, and the game does without it.
        let _ = queue!(out, event::EnableBracketedPaste);
        out.flush()
    }

    /// Asks the terminal for its background colour, and returns whether it did. Nothing waits for
    /// the answer, which arrives as input.
    pub(in crate::tui) fn ask_for_background(&self) -> io::Result<bool> {
        // Windows would report the answer as keys.
        let can_ask = cfg!(unix) && self.is_taken_over;
        if can_ask {
            execute!(io::stdout(), style::Print(BACKGROUND_QUERY))?;
        }
        Ok(can_ask)
    }

    pub(in crate::tui) fn draw(
        &mut self,
        window: Size,
        render: impl FnOnce(&mut Frame),
    ) -> io::Result<()> {
        if self.needs_modes {
            self.set_modes()?;
        }
        // `Terminal::clear` would ask for the cursor's position and wait. Resizing clears too.
        if std::mem::take(&mut self.needs_clearing)
            || self.terminal.get_frame().area().as_size() != window
        {
            self.terminal.resize(window.into())?;
        }
        self.terminal.draw(|frame| {
            render(frame);
            erase_under_emoji(frame.buffer_mut());
        })?;
        Ok(())
    }

    /// Makes the next frame a whole one, because a window that changes size may drop cells.
    pub(in crate::tui) fn redraw(&mut self) {
        self.needs_clearing = true;
    }

    /// Like [`redraw`](Self::redraw), and also sets the terminal's modes again.
    pub(in crate::tui) fn repaint(&mut self) {
        self.needs_clearing = true;
        self.needs_modes = true;
    }

    /// Turns mouse reports off, before the terminal is given back. Returns whether the game still
    /// controls the terminal.
    pub(in crate::tui) fn stop_mouse_reports(&self) -> bool {
        let has_terminal = self.is_taken_over && is_in_foreground();
        if has_terminal && self.mouse {
            // A terminal that has gone sends no more reports anyway.
            let _ = execute!(io::stdout(), system::MOUSE_OFF);
        }
        has_terminal
    }

    /// Hands the terminal to the shell, and returns when the game is continued.
    pub(in crate::tui) fn suspend(&mut self, suspension: Suspension) -> io::Result<()> {
        self.give_back();
        system::stop(suspension)
    }

    fn give_back(&mut self) {
        self.repaint();
        if std::mem::take(&mut self.is_taken_over) {
            restore(self.mouse);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.give_back();
    }
}

/// Terminals disagree on whether an emoji of several characters, such as `❤️`, takes one column or
/// two. Erasing both columns before it is printed leaves nothing behind in either kind.
fn erase_under_emoji(buffer: &mut Buffer) {
    const TWO_COLUMNS: NonZeroU16 = NonZeroU16::new(2).unwrap();
    const ERASE_TWO_COLUMNS: &str = "\x1b[2X";
    for cell in &mut buffer.content {
        if cell.symbol().chars().nth(1).is_some() && cell.cell_width() == TWO_COLUMNS.get() {
            cell.set_symbol(&format!("{ERASE_TWO_COLUMNS}{}", cell.symbol()));
            cell.set_diff_option(CellDiffOption::ForcedWidth(TWO_COLUMNS));
        }
    }
}

/// Restores the terminal's modes. Errors are ignored: they mean that the terminal has gone, and
/// then there is nothing to restore.
fn restore(mouse: bool) {
    let mut out = io::stdout();
    if mouse {
        let _ = queue!(out, system::MOUSE_OFF);
    }
    let _ = queue!(out, event::DisableBracketedPaste);
    let _ = execute!(out, style::ResetColor, terminal::LeaveAlternateScreen, cursor::Show);
    // A shell that has taken the terminal back has set modes of its own.
    if is_in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}
