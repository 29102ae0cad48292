//! The command lines of `mark4` and `mm`: one file a subcommand.

mod arguments;
mod failure;
mod output;
mod progress;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use failure::Failure;

/// The Four Digit Number Game (Bulls and Cows, Mastermind) for the terminal
#[derive(Debug, Parser)]
#[command(name = "mark4", version, args_conflicts_with_subcommands = true)]
struct Mark4 {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {}

impl Mark4 {
    fn run(self) -> Result<(), Failure> {
        let Some(command) = self.command else {
            return Err(Failure::BadInput("name a subcommand".to_owned()));
        };
        progress::handle_interrupts();
        let out = &mut io::stdout();
        command.run(out).and(out.flush().map_err(Failure::from))
    }
}

impl Command {
    fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {}
    }
}

/// The whole of the program `mark4`.
pub fn run_mark4() -> ExitCode {
    Mark4::parse().run().map_or_else(|failure| failure.report("mark4"), |()| ExitCode::SUCCESS)
}
