//! The games, in an X11 window.

fn main() -> std::process::ExitCode {
    squares_x11::main(squares_cli::start_bot)
}
