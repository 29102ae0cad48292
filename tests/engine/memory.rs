//! A tournament's memory grows with its tree, and not with the length of its games.

use std::process::{Command, Stdio};

use wait4::Wait4;

fn peak_bytes(board: &str) -> u64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mark4"));
    command.args(["tournament", "--strategy", "first", "--threads", "2", "--rules", board]);
    let usage = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    assert!(usage.status.success());
    usage.rusage.maxrss
}

#[test]
fn a_tournament_takes_under_150_bytes_a_target() {
    // How the threads share the work moves the peak by several bytes a target, so the least is taken.
    let peak = (0..3).map(|_| peak_bytes("4x20")).min().unwrap();
    let each = peak.saturating_sub(peak_bytes("2x2")) / 20_u64.pow(4);
    assert!(each < 150, "{each} bytes");
}
