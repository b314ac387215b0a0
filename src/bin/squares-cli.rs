//! The transcript and the other commands that need no display.

fn main() -> std::process::ExitCode {
    squares_cli::main()
}
