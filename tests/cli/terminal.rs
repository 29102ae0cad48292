//! A program on a real pseudo-terminal.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Instant,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::program::PATIENCE;

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// What has been shown since the last text that was waited for.
    unread: String,
    deadline: Instant,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn start<'a>(program: &str, args: impl IntoIterator<Item = &'a str>) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env("TERM", "xterm");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut screen, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, deadline) = (pair.master.take_writer().unwrap(), Instant::now() + PATIENCE);
        Self { child, keyboard, output, unread: String::new(), deadline, _master: pair.master }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(start) = self.unread.find(text) {
                self.unread.drain(..start + text.len());
                return self;
            }
            assert!(self.receive(), "the program ended without {text:?}: {:?}", self.unread);
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let process = Pid::from_raw(self.child.process_id().unwrap() as i32);
        kill(process, signal).unwrap();
        self
    }

    /// Waits for `prompt`, and types a line.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, line: &str) -> &mut Self {
        self.expect(prompt).press(line).press("\r")
    }

    /// Waits for the program to end with `status`, and gives what it showed last.
    #[track_caller]
    pub fn ends(&mut self, status: u32) -> String {
        while self.receive() {}
        assert_eq!(self.child.wait().unwrap().exit_code(), status, "{:?}", self.unread);
        self.unread.replace('\r', "")
    }

    /// False once the program has closed the terminal.
    #[track_caller]
    fn receive(&mut self) -> bool {
        let left = self.deadline.checked_duration_since(Instant::now());
        match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.output.recv_timeout(left)) {
            Ok(bytes) => self.unread += &String::from_utf8_lossy(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck after {:?}", self.unread),
        }
        true
    }
}

/// A failed test must not leave a search running.
impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
