//! The real program in a real pseudo-terminal. The benchmarks use this too.

use std::{
    io::{Read, Write},
    num::NonZero,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

pub const MARK4: &str = env!("CARGO_BIN_EXE_mark4");
/// Only a fault takes this long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(30);

/// A home directory of its own for the games that are started in it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// A file in the game's data folder, whose own folder is created.
    pub fn data(&self, name: &str) -> PathBuf {
        let path = self.path().join(".local/share/mark4").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_clear();
        command.cwd(self.path());
        command.env("HOME", self.path());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        command.env("PATH", "/usr/bin:/bin");
        command
    }

    pub fn mark4(&self, flags: &str) -> CommandBuilder {
        self.command(MARK4, &flags.split_whitespace().collect::<Vec<_>>())
    }

    /// Starts the game, and waits for its first frame.
    pub fn play(&self, flags: &str) -> Terminal {
        let mut terminal = Terminal::open(self.mark4(flags));
        terminal.shows("q quit");
        terminal
    }

    /// Runs a subcommand, with no terminal.
    pub fn run(&self, arguments: &[&str]) -> std::process::Output {
        let mut command = std::process::Command::new(MARK4);
        command.args(arguments).env_clear().env("HOME", self.path()).output().unwrap()
    }
}

/// Reduces each run of spaces to one.
fn squeezed(text: &str) -> String {
    let mut glyphs = Vec::from_iter(text.chars());
    glyphs.dedup_by(|next, last| (*next, *last) == (' ', ' '));
    String::from_iter(glyphs)
}

/// A terminal of 80×24 that answers no queries.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    /// Gone once the window is closed.
    line: Option<Line>,
    parser: vt100::Parser,
    /// All that the program has written.
    pub written: Vec<u8>,
}

struct Line {
    master: Box<dyn MasterPty + Send>,
    input: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    pub fn open(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    return;
                }
            }
        });
        // A program that stops reading must fail its test, and not hang it.
        let (mut writer, (input, keys)) =
            (pty.master.take_writer().unwrap(), mpsc::channel::<Vec<u8>>());
        thread::spawn(move || keys.iter().try_for_each(|bytes| writer.write_all(&bytes)));
        let line = Line { input, master: pty.master, output };
        Self { child, line: Some(line), parser: vt100::Parser::default(), written: Vec::new() }
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().expect("the window is open")
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// What is on the screen, [`squeezed`].
    pub fn text(&self) -> String {
        let rows = Vec::from_iter(self.screen().rows(0, self.screen().size().1.get()));
        squeezed(&rows.join("\n"))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.line().input.send(keys.into()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.line().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        // The emulator needs a cell, though the program is told the truth.
        let [rows, cols] =
            [rows, cols].map(|size| NonZero::new(size).unwrap_or(NonZero::<u16>::MIN));
        self.parser.screen_mut().set_size(rows, cols);
        self
    }

    /// Takes the next piece of output. Gives false when the program has let go of the terminal.
    #[track_caller]
    fn read(&mut self, deadline: Instant, awaited: &str) -> bool {
        match self.line().output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.written.extend(bytes);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("waited for {awaited} in\n{}", self.text()),
        }
    }

    /// Reads until `look` finds something.
    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, look: impl Fn(&Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            assert!(self.read(deadline, what), "it ended without {what}:\n{}", self.text());
        }
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait_for(text, |terminal| terminal.text().contains(&squeezed(text)).then_some(()));
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        self.wait_for(&format!("no {text}"), |now| {
            (!now.text().contains(&squeezed(text))).then_some(())
        });
        self
    }

    /// Whether a row shows `guess`, followed by the pegs of its score.
    pub fn has_scored(&self, guess: &str) -> bool {
        let text = self.text().replace([' ', '■'], "");
        ['●', '○', '·'].iter().any(|peg| text.contains(&format!("{guess}{peg}")))
    }

    /// Waits until `guess` has been scored.
    #[track_caller]
    pub fn scores(&mut self, guess: &str) -> &mut Self {
        self.wait_for(guess, |terminal| terminal.has_scored(guess).then_some(()));
        self
    }

    pub fn process(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32)
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(self.process(), signal).unwrap();
        self
    }

    /// Reads to the end, and gives the exit status.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.line.is_some() && self.read(deadline, "the end") {}
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            thread::sleep(Duration::from_millis(1));
        }
        panic!("it does not end");
    }

    /// Closes the window under the running game.
    pub fn hang_up(&mut self) -> &mut Self {
        let Line { input, output, .. } = self.line.take().expect("the window is open");
        // The reading thread holds the line too, and lets go when it next has output to pass on.
        drop(output);
        input.send("\x0c".into()).unwrap();
        self
    }

    /// The line discipline's settings.
    pub fn modes(&mut self) -> String {
        format!("{:?}", self.line().master.get_termios().unwrap().local_flags)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}
