//! `mm`: the game over a plain line.

fn main() -> std::process::ExitCode {
    mark4::run_mm()
}
