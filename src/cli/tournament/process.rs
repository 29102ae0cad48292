//! Runs an entrant's program as a child process. Dropping the handle kills it and, on Unix, the
//! processes that it started.

use std::{
    io,
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    str::FromStr,
    thread,
    time::{Duration, Instant},
};

use itertools::Itertools;

use crate::engine::board::CancelToken;

/// How often a running program is polled.
pub(super) const POLL: Duration = Duration::from_millis(2);

/// A command, split as a shell would split it. No shell runs it.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{text}")]
pub(super) struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// Adds advice to a spawn error if the program's file exists. The usual cause is a script that
    /// was given by its bare name, or that is not executable.
    fn with_advice(&self, error: io::Error) -> io::Error {
        if !Path::new(&self.program).is_file() {
            return error;
        }
        let advice = "put its interpreter first, as in 'python3 solver.py', or make the file \
                      executable and give its path, as in ./solver.py";
        io::Error::other(format!("{error}; {advice}"))
    }
}

pub(super) struct Process(Child);

impl Process {
    /// Starts the program, and returns it with pipes to its standard input and output. It inherits
    /// this process's standard error.
    pub(super) fn start(line: &CommandLine) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A separate process group lets `drop` kill the program's children too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = Self(command.spawn().map_err(|error| line.with_advice(error))?);
        let pipes = process.0.stdin.take().zip(process.0.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, input, output))
    }

    /// Waits for the program to exit. It returns `None` on timeout or cancellation.
    pub(super) fn wait(&mut self, timeout: Duration, token: &CancelToken) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.0.try_wait().ok().flatten();
            if status.is_some() || start.elapsed() >= timeout || token.check().is_err() {
                return status;
            }
            thread::sleep(POLL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Errors are ignored, since these calls fail only when there is nothing left to kill.
        #[cfg(unix)]
        {
            use nix::{
                sys::signal::{Signal, killpg},
                unistd::Pid,
            };
            let _ = killpg(Pid::from_raw(self.0.id() as i32), Signal::SIGKILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = split(text, cfg!(windows)).ok_or("a quote is left open")?.into_iter();
        let program = words.next().ok_or("there is no command")?;
        Ok(Self { text: text.to_owned(), program, arguments: words.collect() })
    }
}

/// Splits a command into words. On Windows a backslash is a path separator and not an escape, and
/// only double quotes group words.
fn split(text: &str, is_windows: bool) -> Option<Vec<String>> {
    if !is_windows {
        return shlex::split(text);
    }
    let is_quoted = [false, true].into_iter().cycle();
    let mut escaped = text.split('"').zip(is_quoted).map(|(part, is_quoted)| {
        let part = part.replace('\\', r"\\");
        if is_quoted { part } else { part.replace('\'', r"\'") }
    });
    shlex::split(&escaped.join("\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let line = r#""C:\Program Files\Al's\py.exe" \\host\O'Neil\solver.py"#;
        let words = [r"C:\Program Files\Al's\py.exe", r"\\host\O'Neil\solver.py"];
        assert_eq!(split(line, true).unwrap(), words);
        assert_eq!(split(r"my\ solver 'a b'", false).unwrap(), ["my solver", "a b"]);
    }
}
