//! Running the two programs, and looking at what they did.

use std::{path::Path, time::Duration};

use assert_cmd::Command;
use serde_json::Value;

pub const MARK4: &str = env!("CARGO_BIN_EXE_mark4");
pub const MM: &str = env!("CARGO_BIN_EXE_mm");

/// Only a hang takes this long, however busy the machine.
pub const PATIENCE: Duration = Duration::from_secs(180);

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs `mark4` with the words of `line`.
pub fn mark4(line: &str) -> Outcome {
    run(MARK4, line.split_whitespace(), "")
}

/// Runs `mark4` in `folder`, so that files can go by their short names.
pub fn mark4_in(folder: impl AsRef<Path>, line: &str) -> Outcome {
    finish(Command::new(MARK4).current_dir(folder).args(line.split_whitespace()))
}

pub fn mm(line: &str, input: impl Into<Vec<u8>>) -> Outcome {
    run(MM, line.split_whitespace(), input)
}

pub fn run<'a>(
    program: &str,
    args: impl IntoIterator<Item = &'a str>,
    input: impl Into<Vec<u8>>,
) -> Outcome {
    finish(Command::new(program).args(args).write_stdin(input))
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.timeout(PATIENCE).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code(), out, err }
}

impl Outcome {
    /// The output of a run that succeeded without a message.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""), "{self:?}");
        self.out
    }

    /// The one object that a successful run printed.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// The objects printed, one a line, whatever the status.
    #[track_caller]
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks the exit status, and that the message has `cause` in it and cannot steer a terminal.
    #[track_caller]
    pub fn ends(self, status: i32, cause: &str) -> Self {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert!(self.err.contains(cause), "{cause:?} is not in {self:?}");
        assert!(!self.err.contains(|c: char| c.is_control() && c != '\n'), "{self:?}");
        self
    }

    /// Checks that the run was refused as bad input, with no results.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert_eq!(self.ends(2, cause).out, "");
    }
}
