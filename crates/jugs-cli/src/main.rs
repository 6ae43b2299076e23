//! The `jugs` command.

fn main() -> std::process::ExitCode {
    jugs_cli::main()
}
