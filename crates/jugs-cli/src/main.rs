//! The `jugs` command.

fn main() -> std::process::ExitCode {
    jugs_cli::run(std::env::args_os()).into()
}
