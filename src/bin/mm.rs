//! `mm`: the game, line by line.

fn main() -> std::process::ExitCode {
    mark4::run_mm()
}
