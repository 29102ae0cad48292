//! `mark4`: the full-screen game and its subcommands.

fn main() -> std::process::ExitCode {
    mark4::run_mark4()
}
