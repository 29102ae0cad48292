//! `mm` and the subcommands from outside: through pipes, and on a real pseudo-terminal.

mod coach;
mod compatibility;
mod games_elsewhere;
mod large;
mod limits;
mod manual;
mod mm;
mod optimize;
mod pipes;
mod program;
mod solve;
mod tournament;
mod trees;
mod typing;
mod verify;

#[cfg(unix)]
mod entrants;
#[cfg(unix)]
mod interactive;
#[cfg(unix)]
mod terminal;
